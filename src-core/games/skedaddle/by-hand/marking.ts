import type { Referee } from '../../../engine/game';
import { playSpecial } from '../effects/special-cards';
import { leaveStatusMarker, type NewStatusMarker } from '../rules/status-markers';
import type { Battle } from '../state/battle-state';
import { specialCardOf } from '../turn/special-deck';

/** For what the app cannot referee: the players' own condition, or what a text-only card leaves behind. */
export function markByHand(
  battle: Battle,
  referee: Referee,
  marker: NewStatusMarker,
  playing?: { sideId: string; cardId: string },
): void {
  if (playing) playSpecial(battle, referee, playing);
  const text = playing && specialCardOf(battle.rules, playing.cardId).text;
  leaveStatusMarker(battle, referee, { ...marker, text });
}
