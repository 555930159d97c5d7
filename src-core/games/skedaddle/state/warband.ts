import { z } from 'zod';
import { limits } from '../../../reading/limits';
import { centsSchema } from '../../../reading/money';
import { allegianceSchema, characterSchema } from './character';
import { nameSchema } from '../../../reading/names';

/** A character as a roster lists it. */
export const rosterEntrySchema = characterSchema.extend({
  /** A price that the owner gave, which overrides the rules' own. */
  costCents: centsSchema.nullable(),
  /** Columns of an imported file that mean nothing to the app, kept for the next export. */
  extraColumns: z.array(z.object({ heading: z.string(), value: z.string() })),
});

export type RosterEntry = z.infer<typeof rosterEntrySchema>;

export const memberSchema = rosterEntrySchema.extend({ id: z.string() });

export type Member = z.infer<typeof memberSchema>;

export const warbandSchema = z.object({
  id: z.string(),
  name: nameSchema,
  allegiance: allegianceSchema,
  budgetCents: centsSchema.nullable(),
  members: z.array(memberSchema).max(limits.warbandMembers),
});

export type Warband = z.infer<typeof warbandSchema>;

/** A warband outside any campaign, as files carry it. */
export interface Roster extends Omit<Warband, 'id' | 'members'> {
  members: RosterEntry[];
}
