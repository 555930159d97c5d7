import type { Point } from '../../../geometry/point';
import { pointsByObjective } from '../scenario/score';
import { winningSides } from '../state/alliances';
import type { Battle, Figure } from '../state/battle-state';
import { isDown } from '../state/pieces';

interface Fate {
  /** The place of the side that it began on. */
  side: number;
  /** Its place in that posse. Reinforcements follow. */
  place: number;
  name: string;
  status: Figure['status'];
  kills: number;
  /** Where it died, or skedaddled from. */
  fellAt: Point | null;
}

/** How one battle of computer play went. Sides are known by their places. */
export interface BattleRecord {
  /** Every side of the winning alliance. None is a draw. */
  winners: number[];
  /** The side that attacked in its scenario. */
  attacker: number | null;
  turns: number;
  /** It reached the turn limit, and so is a draw. */
  stalled: boolean;
  /** Each command that the rules refused, and why. */
  refusals: string[];
  /** By side, as `pointsByObjective` gives them. */
  points: number[][];
  fates: Fate[];
}

export function recordOf(battle: Battle, refusals: string[]): BattleRecord {
  const { sides, figures, scenario } = battle;
  return {
    winners: winningSides(battle).map((side) => sides.indexOf(side)),
    attacker: scenario && sides.findIndex(({ id }) => id === scenario.attackerSideId),
    turns: battle.turn,
    stalled: battle.result === null,
    refusals,
    points: sides.map(({ id }) => pointsByObjective(battle, id)),
    fates: sides.flatMap(({ id }, side) =>
      figures
        .filter(({ firstSideId }) => firstSideId === id)
        .map((figure, place) => ({
          side,
          place,
          name: figure.name,
          status: figure.status,
          kills: figure.kills.length,
          fellAt: isDown(figure) ? { ...figure.position } : null,
        })),
    ),
  };
}
