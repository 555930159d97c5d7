import { z } from 'zod';
import advances from '../../rules-data/campaign/advances.json' with { type: 'json' };
import injuries from '../../rules-data/campaign/injuries.json' with { type: 'json' };
import loot from '../../rules-data/campaign/loot.json' with { type: 'json' };
import settings from '../../rules-data/campaign/settings.json' with { type: 'json' };
import { markSchema, parseFolder } from '../reading/rules-data';
import { dieSchema, statSchema } from '../games/skedaddle/state/character';
import { effectsSchema } from '../games/skedaddle/state/effect-faults';
import { nameSchema } from '../reading/names';
import { centsSchema } from '../reading/money';

const named = { name: nameSchema, mark: markSchema };
const countSchema = z.int().min(0).max(100);
const count = z.strictObject({ ...named, text: z.string(), value: countSchema });
const cents = count.extend({ value: centsSchema });

const settingsSchema = z.strictObject({
  fateDie: count.extend({ value: dieSchema }),
  deathUpTo: count,
  injuryUpTo: count,
  winPayCents: cents,
  drawPayCents: cents,
  lossPayCents: cents,
  killPayCents: cents,
  bountyPerKillCents: cents,
  battleExperience: count,
  winExperience: count,
  killExperience: count,
  experiencePerAdvance: count.extend({ value: countSchema.min(1) }),
  resalePercent: count,
  winPoints: count,
  drawPoints: count,
});

export const injurySchema = z.strictObject({
  ...named,
  stat: statSchema,
  amount: z.int().min(-20).max(20),
  /** 0 where time does not heal it. */
  battlesToHeal: countSchema,
  /** 0 where no doctor can help. */
  doctorCents: centsSchema,
  laidUp: z.boolean(),
  effects: effectsSchema('figure'),
});

const lootSchema = z.strictObject({ ...named, cents: centsSchema });

export const advanceSchema = z.strictObject({
  ...named,
  effect: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('stat'), stat: statSchema }),
    z.strictObject({ kind: z.literal('move'), inches: z.number().positive().max(12) }),
    z.strictObject({ kind: z.literal('trait'), trait: nameSchema }),
  ]),
});

/** Each table is rolled with a die that has a face for every row. */
export const chronicleRulesSchema = z.strictObject({
  settings: settingsSchema,
  injuries: z.array(injurySchema).min(2).max(100),
  loot: z.array(lootSchema).min(2).max(100),
  advances: z.array(advanceSchema).min(2).max(100),
});

export type ChronicleRules = z.infer<typeof chronicleRulesSchema>;
export type Injury = z.infer<typeof injurySchema>;
export type Advance = z.infer<typeof advanceSchema>;

export function loadChronicleRules(): ChronicleRules {
  return parseFolder('rules-data/campaign', chronicleRulesSchema.shape, {
    settings,
    injuries,
    loot,
    advances,
  });
}
