import { z } from 'zod';
import { byType } from '../engine/command-schema';
import type { Referee } from '../engine/game';
import { counted, listed } from '../words';
import { limits } from '../reading/limits';
import { clamp } from '../numbers';
import { distinctName, findNamed } from '../reading/names';
import { blankCharacter, characterOfType, drawGear, drawPosse } from '../games/skedaddle/posse/recruiting';
import { type Member, memberSchema, type Warband, rosterEntrySchema } from '../games/skedaddle/state/warband';
import type { Campaign } from './campaign-state';
import { copyCondition } from './careers';
import { addMember, checked, memberOf } from './members';

const memberChangesSchema = z.lazy(() => rosterEntrySchema.omit({ extraColumns: true }).partial());

export type MemberChanges = z.infer<typeof memberChangesSchema>;

export const memberCommandSchema = z.lazy(() =>
  byType({
    /** With no type, a character from scratch. */
    'add-member': { typeName: z.string().nullable() },
    'draw-members': { count: z.number() },
    /** With no member, for the whole warband. */
    'draw-gear': { memberId: z.string().optional() },
    'edit-member': { memberId: z.string(), changes: memberChangesSchema },
    'duplicate-member': { memberId: z.string() },
    'move-member': { memberId: z.string(), toIndex: z.int() },
    'delete-member': { memberId: z.string() },
  }),
);

export type MemberCommand = z.infer<typeof memberCommandSchema>;

const FIELD_NAMES: Record<keyof MemberChanges, string> = {
  name: 'name',
  type: 'type',
  allegiance: 'side',
  stats: 'stats',
  moveInches: 'Move',
  traits: 'traits',
  weapons: 'weapons',
  baseInches: 'base',
  notes: 'notes',
  portrait: 'portrait',
  costCents: 'price',
};

/** Moves an item to a place in its list, or as near as the list allows. */
export function reorder<Item extends { name: string }>(
  items: Item[],
  item: Item,
  toIndex: number,
  referee: Referee,
): void {
  const [from, to] = [items.indexOf(item), clamp(toIndex, 0, items.length - 1)];
  if (from === to) return;
  items.splice(to, 0, ...items.splice(from, 1));
  referee.tell(`${item.name} moves to place ${to + 1}.`);
}

function editMember(member: Member, changes: MemberChanges, referee: Referee): void {
  checked(memberSchema, { ...member, ...changes });
  const fields = Object.keys(changes).map((field) => FIELD_NAMES[field as keyof MemberChanges]);
  referee.tell(`Change ${member.name}’s ${listed(fields)}.`);
  Object.assign(member, changes);
}

export function drawMembers(campaign: Campaign, warband: Warband, count: number): void {
  const taken = warband.members.map(({ type }) => type);
  // One past the limit is enough for `addMember` to refuse.
  const size = Math.min(count, limits.warbandMembers + 1);
  for (const drawn of drawPosse(campaign.rules, campaign.chance, warband.allegiance, size, taken)) {
    addMember(campaign, warband, { ...drawn, name: distinctName(warband.members, drawn.name) });
  }
}

export function applyMemberCommand(
  campaign: Campaign,
  warband: Warband,
  command: MemberCommand,
  referee: Referee,
): void {
  const { rules } = campaign;
  const { members } = warband;
  switch (command.type) {
    case 'add-member': {
      const { typeName } = command;
      const type =
        typeName === null
          ? null
          : (findNamed(rules.characterTypes, typeName) ?? referee.refuse(`The rules have no ${typeName}.`));
      const recruit = type ? characterOfType(rules, type) : blankCharacter(rules, warband.allegiance);
      const { name } = addMember(campaign, warband, {
        ...recruit,
        name: distinctName(members, recruit.name),
      });
      return referee.tell(`${name} joins ${warband.name}.`);
    }
    case 'draw-members':
      drawMembers(campaign, warband, command.count);
      return referee.tell(`Draw ${counted(command.count, 'character')} for ${warband.name}.`);
    case 'draw-gear': {
      const only = command.memberId ? memberOf(warband, command.memberId) : null;
      for (const { id, weapons } of drawGear(rules, campaign.chance, only ? [only] : members)) {
        memberOf(warband, id).weapons = weapons;
      }
      return referee.tell(`Draw gear for ${(only ?? warband).name}.`);
    }
  }
  const member = memberOf(warband, command.memberId);
  switch (command.type) {
    case 'edit-member':
      return editMember(member, command.changes, referee);
    case 'duplicate-member': {
      const copy = { ...member, name: distinctName(members, member.name) };
      copyCondition(campaign, member, addMember(campaign, warband, copy, members.indexOf(member) + 1));
      return referee.tell(`Duplicate ${member.name}.`);
    }
    case 'move-member':
      return reorder(members, member, command.toIndex, referee);
    case 'delete-member':
      referee.tell(`Delete ${member.name}.`);
      members.splice(members.indexOf(member), 1);
  }
}
