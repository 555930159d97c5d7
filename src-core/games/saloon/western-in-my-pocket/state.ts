import { z } from 'zod';
import { byType } from '../../../engine/command-schema';
import { chanceSchema } from '../../../engine/chance';
import { pilesSchema } from '../../../engine/piles';
import { seatSchema } from '../saloon-game';
import { offerSchema, regionSchema, rulesSchema, sideSchema } from './rules';

const count = z.int().nonnegative();

/** What a winner carries into the next game. */
const sheriffSchema = seatSchema.extend({ trait: z.string(), skills: z.array(z.string()), wins: count });

const gearSchema = z.object({ id: z.string(), shots: count });

/** Town and country each have a grid of their own, so that neither can wall the other in. */
const placedTileSchema = z.object({
  id: z.string(),
  region: regionSchema,
  x: z.int(),
  y: z.int(),
  roads: z.array(sideSchema),
  gate: sideSchema.nullable(),
  /** Whether its once-a-game offer has been taken. */
  spent: z.boolean(),
});

const phaseSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('free') }),
  z.object({ kind: z.literal('placing'), tileId: z.string(), side: sideSchema, burst: z.boolean() }),
  /** Halfway through a burst of speed. */
  z.object({ kind: z.literal('galloping') }),
  z.object({ kind: z.literal('fight'), enemy: z.string(), count }),
  z.object({ kind: z.literal('item') }),
  z.object({ kind: z.literal('won') }),
  z.object({ kind: z.literal('lost'), cause: z.enum(['wounds', 'noon']) }),
]);

export const pocketSchema = z.object({
  chance: chanceSchema,
  rules: rulesSchema,
  sheriff: sheriffSchema,
  health: count,
  gear: z.array(gearSchema),
  ammunition: count,
  dynamite: z.boolean(),
  horse: z.boolean(),
  shod: z.boolean(),
  burstsUsed: count,
  spursUsed: z.boolean(),
  turn: count,
  hoursGone: count,
  deck: pilesSchema,
  /** The last card turned face up, and what it was read for. */
  shown: z
    .object({ cardId: z.string(), region: regionSchema, hour: count, readFor: z.enum(['event', 'item']) })
    .nullable(),
  stacks: z.record(regionSchema, z.array(z.string())),
  map: z.array(placedTileSchema).min(1),
  at: z.string(),
  /** All of this is forgotten on leaving the tile. */
  visit: z.object({
    fled: z.boolean(),
    rested: z.boolean(),
    treated: z.boolean(),
    dismounted: z.boolean(),
    /** What the second event now being faced will earn. */
    errand: offerSchema.nullable(),
    ground: z.array(gearSchema),
  }),
  phase: phaseSchema,
});

export type Pocket = z.infer<typeof pocketSchema>;
export type Sheriff = z.infer<typeof sheriffSchema>;
export type Gear = z.infer<typeof gearSchema>;
export type PlacedTile = z.infer<typeof placedTileSchema>;
export type Encounter = Extract<Pocket['phase'], { kind: 'fight' }>;
export type Placing = Extract<Pocket['phase'], { kind: 'placing' }>;

export const pocketCommandSchema = z.lazy(() =>
  byType({
    move: { side: sideSchema, burst: z.boolean().optional() },
    place: { quarterTurns: z.int() },
    'rein-in': {},
    /** Indexes into the gear; none means the derringer. */
    fight: { weapons: z.array(count), bothBarrels: z.boolean().optional() },
    skedaddle: { side: sideSchema },
    search: {},
    pass: {},
    'use-tile': {},
    recuperate: {},
    take: { index: count, dropping: count.optional() },
    drop: { index: count },
    eat: { from: z.enum(['gear', 'ground']), index: count },
    reload: { index: count },
  }),
);

export type PocketCommand = z.infer<typeof pocketCommandSchema>;

export function freshVisit(): Pocket['visit'] {
  return { fled: false, rested: false, treated: false, dismounted: false, errand: null, ground: [] };
}

export function isOver({ phase }: Pocket): boolean {
  return phase.kind === 'won' || phase.kind === 'lost';
}
