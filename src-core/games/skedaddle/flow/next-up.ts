import { readyToAct } from '../actions/offers';
import type { Battle, Figure } from '../state/battle-state';
import { actingFigure } from '../turn/current-activation';
import { awaitsFinalScore } from '../scenario/turn-end';

/** Whoever has the most pressing thing to do, or else the card's owner. */
export function nextActor(battle: Battle): Figure | undefined {
  return readyToAct(battle)[0] ?? actingFigure(battle);
}

/** Whether the players must say which card they turned, where the app would otherwise draw. */
export function mustNameCard(battle: Battle): boolean {
  return battle.realDeck && !battle.result && !awaitsFinalScore(battle);
}
