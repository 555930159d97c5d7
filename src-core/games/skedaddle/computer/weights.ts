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
  /** A second Move is taken to gain at most what the first does, and this. */
  secondMove: weight,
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

/** For scenarios, horses, explosives and Deputize. */
const goalsSchema = z.strictObject({
  /** What all the points on offer are worth, for each figure in a posse. */
  allPoints: weight,
  /** How much more a point is worth by the end. */
  lateness: weight,
  /** How far it plans, and the end that it assumes where there is no turn limit. */
  turnsAhead: z.int().positive(),
  /** The share that counts of the points on a figure's head, and the share of that for a mere wound. */
  bounty: weight,
  woundBounty: weight,
  /** The share that counts of points that a figure is only on its way to. */
  prospects: weight,
  /** What is left of an errand's worth for each turn that it waits, and each action that it takes. */
  laterTurn: weight,
  laterAction: weight,
  /** What is left of it for each further figure that is sent. */
  secondHolder: weight,
  secondFetcher: weight,
  /** Shares of the enemy's points, for standing guard against them and for hunting whoever bears them. */
  guard: weight,
  hunt: weight,
  /** How near a guard or a hunter goes. */
  guardInches: weight,
  /** What is left of loot's worth for each enemy who is that near it. */
  pastGuard: weight,
  /** Shares of an errand's worth for one action toward it: always, and when there is none to spare. */
  haste: weight,
  urgency: weight,
  /** Shares of a place's worth for being there, on the last card before it is scored and on any other. */
  lastPost: weight,
  earlyPost: weight,
  /** The share of its points that picking up loot, or a badge that scores, is worth at once. */
  deed: weight,
  /** For each point of Guts that Deputize gives. */
  badge: weight,
  /** An action that a horse saves on the way to a fight, and the cost of shooting from the saddle. */
  actionSaved: weight,
  saddle: weight,
  /** An explosive that is kept for a better chance. */
  keptExplosive: weight,
  /** Shocking someone with a blast, and what harm to a friend is multiplied by. */
  blastShock: weight,
  friendCaught: weight,
});

const weightsSchema = z.object({ mark: markSchema, fighting: fightingSchema, goals: goalsSchema });

export type Weights = z.infer<typeof weightsSchema>;

export const loadWeights = loadedOnce((): Weights =>
  parseFile('skedaddle/computer.json', weightsSchema, data),
);
