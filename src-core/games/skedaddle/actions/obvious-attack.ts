import { isInCloseCombat } from '../rules/melees';
import type { Battle, Figure } from '../state/battle-state';
import { pieceOf } from '../state/pieces';
import { planFight, waysToFight } from './close-combat';
import { readyToAct } from './offers';
import { bestSlot } from './targets';
import { areEnemies } from '../state/alliances';

/** How a figure would attack a piece now, or null if it is no foe or the figure has nothing left to do. */
export function obviousAttack(battle: Battle, figure: Figure, pieceId: string): 'shoot' | 'fight' | null {
  const piece = pieceOf(battle, pieceId);
  const isFoe =
    piece.kind === 'snake' || (piece.kind === 'figure' && areEnemies(battle, piece.model, figure));
  if (!isFoe || !readyToAct(battle).includes(figure)) return null;
  const brawls = isInCloseCombat(battle, figure) || bestSlot(battle, figure, pieceId) === undefined;
  return piece.kind === 'figure' && brawls ? 'fight' : 'shoot';
}

export function fightAction(battle: Battle, figure: Figure): 'scrap' | 'charge' {
  return isInCloseCombat(battle, figure) ? 'scrap' : 'charge';
}

/** The slot of the weapon that gives the attacker the best odds. A shot is not spent for a tie. */
export function bestFightSlot(battle: Battle, figure: Figure, targetId: string): number | undefined {
  const odds = (attackerSlot?: number): number =>
    planFight(battle, figure, { targetId, attackerSlot }).attackerOdds.hit;
  return waysToFight(battle, figure)
    .map(({ arm }) => arm?.slot)
    .reduce((best, slot) => (odds(slot) > odds(best) ? slot : best), undefined);
}
