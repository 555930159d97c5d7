import { z } from 'zod';
import data from '../../../../rules-data/skedaddle/computer.json' with { type: 'json' };
import { parseFile } from '../../../reading/parse-file';
import { loadedOnce, markSchema } from '../../../reading/rules-data';

const weight = z.number().nonnegative();

/** In lives, or as shares of some other worth. */
const fightingSchema = z.strictObject({
  /** A wound that does not kill. */
  wound: weight,
  /** How far a life's worth follows the harm that its owner can do. */
  strength: weight,
  /** Added to an enemy's worth for each card that he has still to come this turn. */
  unspentCard: weight,
  shockedTarget: weight,
  /** The share of the harm that an enemy could do which is expected to fall on this figure. */
  threat: weight,
  /** Shares of a threat: where he must first move, must also find a line of sight, or is shocked or fighting. */
  threatAfterMoving: weight,
  threatRoundCorner: weight,
  threatWhenBusy: weight,
  /** The share that counts of every threat but the worst. */
  lesserThreats: weight,
  /** Every enemy is taken to have at least this many cards before the figure's next. */
  leastCards: weight,
  /** Caution wears off and the urge to advance grows, so that two careful sides still meet. */
  cautionLostPerTurn: weight,
  leastCaution: weight,
  advancePerInch: weight,
  advanceGainedPerTurn: weight,
  /** The share that counts of the best shot that a spot offers for next time. */
  nextShot: weight,
  /** Shares of a typical shot: for having it ready again, and against emptying the gun. */
  nextReload: weight,
  lastShot: weight,
  /** The share of a gun's worth that another gun in hand cannot make up for. */
  spareGun: weight,
  meleeRisk: weight,
  /** The share of being under fire that a fighter in close combat is spared thinking about. */
  meleeShelter: weight,
  snakeBite: weight,
  snakeKill: weight,
  recovery: weight,
  /** A plan must gain this much to be worth the players' trouble. */
  leastGain: weight,
  /** The most that the seed adds to a spot. */
  whim: weight,
});

const weightsSchema = z.object({ mark: markSchema, fighting: fightingSchema });

export type Weights = z.infer<typeof weightsSchema>;

export const loadWeights = loadedOnce((): Weights =>
  parseFile('skedaddle/computer.json', weightsSchema, data),
);
