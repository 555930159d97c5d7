import type { z } from 'zod';
import { Refusal } from '../engine/game';
import { newId } from '../engine/ids';
import { limits } from '../reading/limits';
import type { Character } from '../games/skedaddle/state/character';
import { NAME_RULE } from '../reading/names';
import { type Member, memberSchema, type RosterEntry, type Warband } from '../games/skedaddle/state/warband';
import type { Campaign } from './campaign-state';

const FIELD_RULES: Record<PropertyKey, string> = {
  name: NAME_RULE,
  stats: 'A stat is a die from D2 to D100.',
  moveInches: 'Move is from 0 to 100 inches.',
  baseInches: 'A base is more than 0 and at most 12 inches across.',
  costCents: 'A price is from $0.00 to $1,000,000.00, in whole cents.',
  budgetCents: 'A budget is from $0.00 to $1,000,000.00, in whole cents.',
};

/** A copy of a warband or member that can be saved, or a refusal that says which field cannot. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path[0] ?? 'entry';
  throw new Refusal(FIELD_RULES[field] ?? `That ${String(field)} is not valid.`);
}

export function warbandOf(campaign: Campaign, warbandId: string): Warband {
  const warband = campaign.warbands.find(({ id }) => id === warbandId);
  if (!warband) throw new Refusal('That warband is no longer in the campaign.');
  return warband;
}

export function memberOf(warband: Warband, memberId: string): Member {
  const member = warband.members.find(({ id }) => id === memberId);
  if (!member) throw new Refusal(`That character is no longer in ${warband.name}.`);
  return member;
}

/** The dead stay on the roster, but take neither a place nor any of the budget. */
export function withoutDead({ chronicle }: Campaign, warband: Warband): Warband {
  return { ...warband, members: warband.members.filter(({ id }) => !chronicle.careers[id]?.dead) };
}

/** Signs a copy of a character on under a new id, at the end of the roster unless a place is given. */
export function addMember(
  campaign: Campaign,
  warband: Warband,
  entry: Character | RosterEntry,
  index = warband.members.length,
): Member {
  if (warband.members.length >= limits.warbandMembers) {
    throw new Refusal(`A warband holds at most ${limits.warbandMembers} characters.`);
  }
  const id = newId(campaign, 'member');
  const member = checked(memberSchema, { costCents: null, extraColumns: [], ...entry, id });
  warband.members.splice(index, 0, member);
  return member;
}
