import { z } from 'zod';
import data from '../../../../rules-data/pawn-and-pint/rules.json' with { type: 'json' };
import { parseFile } from '../../../reading/parse-file';
import { loadedOnce, markSchema } from '../../../reading/rules-data';
import { rulingsSchema } from '../rulings';
import { playerCounts } from '../player-counts';

export const PLAYERS = playerCounts('pawn-and-pint');

const tokens = z.int().min(1).max(10);

const effectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('miss') }),
  z.object({ kind: z.literal('hit'), tokens, extraTargets: z.int().nonnegative() }),
  z.object({ kind: z.enum(['heal', 'ricochet', 'backfire', 'everyone']), tokens }),
]);

export type Effect = z.infer<typeof effectSchema>;

/** Where a row has several effects, the shooter picks one. */
const rowSchema = z.object({
  name: z.string().min(1),
  mark: markSchema,
  effects: z.array(effectSchema).min(1),
});

export type Row = z.infer<typeof rowSchema>;

export const rulesSchema = z.object({
  /** What each player starts with, and the most that anyone can hold. */
  health: z.object({ mark: markSchema, tokens }),
  /** A row for each face of the die, from 1 up. */
  chart: z.array(rowSchema).length(10),
  rulings: rulingsSchema,
});

export type Rules = z.infer<typeof rulesSchema>;

export const loadRules = loadedOnce((): Rules =>
  parseFile('rules-data/pawn-and-pint/rules.json', rulesSchema, data),
);
