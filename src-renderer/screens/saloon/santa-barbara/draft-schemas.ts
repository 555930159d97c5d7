import { z } from 'zod';
import type { Rules } from '../../../../src-core/games/saloon/santa-barbara/rule-set';
import type { Sheet } from '../../../../src-core/games/saloon/santa-barbara/sheet';
import { gangSchema } from '../../../../src-core/games/saloon/santa-barbara/state';
import type { Entrant } from '../../../../src-core/games/saloon/santa-barbara/waitlist';
import { seatDraftSchema } from '../seats';

/** A half-built sheet may break the rules' limits, but names only gear that they have. */
export function sheetDraftSchema({ weapons, skills, items }: Rules): z.ZodType<Sheet> {
  const idOf = (gear: readonly { id: string }[]): z.ZodType<string> => z.enum(gear.map(({ id }) => id));
  return z.object({
    name: z.string(),
    weapon: idOf(weapons),
    skills: z.array(idOf(skills)),
    items: z.array(idOf(items)),
  });
}

export function entrantDraftSchema(rules: Rules): z.ZodType<Entrant> {
  return seatDraftSchema.extend({ gang: gangSchema, sheet: sheetDraftSchema(rules) });
}
