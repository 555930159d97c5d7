import { readyToAct } from '../actions/offers';
import type { Battle, Figure } from '../state/battle-state';
import { isUnderCommand, whyNotOrdered } from '../turn/orders';
import { hasLiveCards } from '../turn/activation-cards';
import { actingFigure } from '../turn/current-activation';
import { startsTurnBeforeShuffle } from '../turn/reinforcements';
import { awaitsFinalScore } from '../scenario/turn-end';

/**
 * Who acts: the figure that the players picked, or whoever has the most pressing thing to do, or else the card's owner.
 * A shocked friend can only Recover, so is never put forward.
 */
export function nextActor(battle: Battle, pickedId: string | null = null): Figure | undefined {
  const owner = actingFigure(battle);
  return (
    battle.figures.find(({ id }) => id === pickedId) ??
    readyToAct(battle).find((figure) => !figure.shocked || figure === owner) ??
    owner
  );
}

/** By what right a figure acts, unless it is its own card. */
export function actingAs(battle: Battle, figure: Figure): string | null {
  const owner = actingFigure(battle);
  if (figure.freeActions.length > 0) return 'free action';
  if (figure.id === owner?.id) return null;
  if (!owner || !isUnderCommand(battle, figure)) return 'out of turn';
  return whyNotOrdered(battle, figure) === null ? `ordered by ${owner.name}` : 'has no order';
}

/** Whether the players must say which card they turned, where the app would otherwise draw. */
export function mustNameCard(battle: Battle): boolean {
  return battle.realDeck && !battle.result && !awaitsFinalScore(battle) && !startsTurnBeforeShuffle(battle);
}

export function nextCardLabel(battle: Battle): string {
  if (awaitsFinalScore(battle)) return 'Final score';
  if (mustNameCard(battle)) return 'Name the card';
  if (battle.turn === 0) return 'First card';
  return hasLiveCards(battle) ? 'Next card' : `Start turn ${battle.turn + 1}`;
}
