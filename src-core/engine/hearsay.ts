import { z } from 'zod';
import type { GameEvent } from './events';
import type { DiceRequest } from './game';

const MOST_ROLLS = 100;
const MOST_DICE = 100;

const standInRollSchema = z
  .object({
    request: z.object({ sides: z.int(), count: z.int(), needs: z.int().optional(), purpose: z.string() }),
    faces: z.array(z.int().positive()).max(MOST_DICE),
  })
  .refine(({ request, faces }) => faces.length === request.count && Math.max(...faces) <= request.sides);

/**
 * What the players say of dice that they rolled at the table, in place of the faces. The rules are run on stand-in
 * faces that come to the same thing, and those are never recorded.
 */
export const hearsaySchema = z.object({
  /** How many of one test's dice passed, or the outcome of several rolls. */
  tells: z.enum(['passes', 'outcome']),
  /** What Undo calls it: "1 passed", "Wounded". It is never logged. */
  words: z.string().max(60),
  rolls: z.array(standInRollSchema).min(1).max(MOST_ROLLS),
});

export type Hearsay = z.infer<typeof hearsaySchema>;
export type StandInRoll = z.infer<typeof standInRollSchema>;

/** A real die's face, or what is said of whole rolls. */
export type RealDice = number | Hearsay;

export function standsInFor(roll: StandInRoll | undefined, request: DiceRequest): roll is StandInRoll {
  return (['sides', 'count', 'needs', 'purpose'] as const).every(
    (key) => roll?.request[key] === request[key],
  );
}

export function passesAmong(faces: readonly number[], { needs = 0 }: Pick<DiceRequest, 'needs'>): number {
  return faces.filter((face) => face >= needs).length;
}

/** All that the log says of it: one roll with no faces. */
export function hearsayEvent({ tells, rolls }: Hearsay, request: DiceRequest): GameEvent {
  const { purpose, sides, count, needs, working } = request;
  const passes = `: ${passesAmong(rolls[0]?.faces ?? [], request)} of ${count} passed`;
  const text = `${purpose}, rolled at the table${tells === 'passes' ? passes : ''}.`;
  return { type: 'rolled', text, sides, faces: [], needs, working };
}
