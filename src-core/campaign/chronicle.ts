import { z } from 'zod';
import { allegianceSchema, characterSchema, dieSchema } from '../games/skedaddle/state/character';
import {
  advanceSchema,
  chronicleRulesSchema,
  injurySchema,
  loadChronicleRules,
} from '../rulebook/chronicle-rules';

const countSchema = z.int().nonnegative();

const ledgerEntrySchema = z.object({
  id: z.string(),
  warbandId: z.string(),
  /** Kept for when the warband is gone. */
  warbandName: z.string(),
  cents: z.int(),
  reason: z.string().min(1),
  battleId: z.string().nullable(),
});

export const careerSchema = z.object({
  name: z.string(),
  dead: z.boolean(),
  battles: countSchema,
  /** The names of the foes that it has brought down. */
  victims: z.array(z.string()),
  /** Not yet spent on advances. */
  experience: countSchema,
  bountyCents: countSchema,
  /** Each one's `battlesToHeal` counts down. */
  injuries: z.array(injurySchema),
  /** With what each cost, and the die that it replaced, so that it can be taken back. */
  advances: z.array(advanceSchema.extend({ experience: countSchema, oldDie: dieSchema.optional() })),
  history: z.array(z.string()),
});

export const fateSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('recovers') }),
  z.object({ kind: z.literal('dies') }),
  z.object({ kind: z.literal('injured'), injury: injurySchema }),
]);

const fighterSchema = z.object({
  id: z.string(),
  sheet: characterSchema,
  memberId: z.string().nullable(),
  firstSideId: z.string(),
  sideId: z.string(),
  fell: z.boolean(),
  fled: z.boolean(),
  /** The foe that brought it down. */
  killerId: z.string().nullable(),
  /** The side that brought it down, and so claims any bounty. */
  claimantSideId: z.string().nullable(),
  fate: fateSchema.nullable(),
  /** The dice behind the fate, in words. */
  fateRoll: z.string().nullable(),
});

export const partySchema = z.object({
  id: z.string(),
  name: z.string(),
  allegiance: allegianceSchema,
  warbandId: z.string().nullable(),
  allianceId: z.string().optional(),
  outcome: z.enum(['won', 'drew', 'lost']),
  loot: z.object({ name: z.string(), cents: countSchema, roll: z.string().nullable() }).nullable(),
});

const asFoughtSchema = z.object({
  /** Null where the battle was not over. */
  result: z
    .object({ winnerSideId: z.string().nullable(), allyIds: z.array(z.string()).optional() })
    .nullable(),
  fighters: z.record(
    z.string(),
    fighterSchema.pick({ memberId: true, sideId: true, fell: true, fled: true, killerId: true }),
  ),
});

export const AFTERMATH_STEPS = ['posses', 'fallen', 'pay', 'bounties', 'advances', 'hiring'] as const;

const aftermathSchema = z.object({
  battleId: z.string(),
  title: z.string(),
  step: z.enum(AFTERMATH_STEPS),
  /** While it is open, nothing in it has reached the ledger or the careers. */
  status: z.enum(['open', 'paid', 'settled']),
  sides: z.array(partySchema),
  fighters: z.array(fighterSchema),
  /** Amounts that stand in place of the rules' own, by the key of their award. */
  amounts: z.record(z.string(), countSchema),
  /** What the battle last said, which tells a change there from a correction here. The first release did not keep it. */
  asFought: asFoughtSchema.optional(),
});

export const chronicleSchema = z.object({
  rules: chronicleRulesSchema,
  ledger: z.array(ledgerEntrySchema),
  /** By member id. A career outlives its member. */
  careers: z.record(z.string(), careerSchema),
  aftermaths: z.array(aftermathSchema),
});

export type Chronicle = z.infer<typeof chronicleSchema>;
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;
export type Career = z.infer<typeof careerSchema>;
export type Fate = z.infer<typeof fateSchema>;
export type Fighter = z.infer<typeof fighterSchema>;
export type Party = z.infer<typeof partySchema>;
export type AsFought = z.infer<typeof asFoughtSchema>;
export type AftermathStep = (typeof AFTERMATH_STEPS)[number];
export type Aftermath = z.infer<typeof aftermathSchema>;

export function freshChronicle(): Chronicle {
  return { rules: loadChronicleRules(), ledger: [], careers: {}, aftermaths: [] };
}
