import type { Referee } from '../../../engine/game';
import type { Battle } from '../state/battle-state';
import { type Hand, playerIdOf } from '../state/hands';
import { nameOf } from '../state/pieces';
import { type BattleEvent, sentenceOf } from './battle-events';
import type { Mention } from './parts';

export function tell(referee: Referee, event: BattleEvent): void {
  if (!referee.keepsEvents) return;
  const isUncounted = event.kind === 'hit' && referee.knowsOnlyOutcome;
  const known = isUncounted ? { kind: event.kind, target: event.target } : event;
  referee.report(known, sentenceOf(known));
}

/** A copy, since an event outlives the draft that it was read from. */
export function mention({ id, name }: Mention): Mention {
  return { id, name };
}

export function mentionHand(hand: Hand): { side: Mention; player?: Mention } {
  return { side: mention(hand.side), ...(playerIdOf(hand) && { player: mention(hand) }) };
}

export function mentionPiece(battle: Battle, id: string): Mention {
  return { id, name: nameOf(battle, id) };
}
