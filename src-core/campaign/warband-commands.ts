import { z } from 'zod';
import { byType } from '../engine/command-schema';
import type { Referee } from '../engine/game';
import { newId } from '../engine/ids';
import { counted } from '../words';
import { allegianceSchema } from '../games/skedaddle/state/character';
import { distinctName } from '../reading/names';
import {
  type Roster,
  type Warband,
  rosterEntrySchema,
  warbandSchema,
} from '../games/skedaddle/state/warband';
import { bringBack } from './bring-back';
import { type Campaign, campaignSchema } from './campaign-state';
import { copyCondition } from './careers';
import { applyMemberCommand, drawMembers, reorder, memberCommandSchema } from './member-commands';
import { addMember, checked, warbandOf } from './members';

const warbandChangesSchema = z.lazy(() => warbandSchema.omit({ id: true, members: true }).partial());

type WarbandChanges = z.infer<typeof warbandChangesSchema>;

/** A command to a warband that the campaign already has. */
const warbandOrderSchema = z.lazy(() =>
  z.union([
    byType({
      edit: { changes: warbandChangesSchema },
      duplicate: {},
      move: { toIndex: z.int() },
      delete: {},
    }),
    memberCommandSchema,
  ]),
);

export type WarbandOrder = z.infer<typeof warbandOrderSchema>;

export const warbandCommandSchema = z.lazy(() => {
  const area = z.literal('warband');
  const roster = warbandSchema.omit({ id: true }).extend({ members: z.array(rosterEntrySchema) });
  return z.union([
    byType(
      {
        create: { name: z.string(), allegiance: allegianceSchema, drawn: z.boolean() },
        import: { roster, intoWarbandId: z.string().optional() },
        'bring-back': { backup: campaignSchema, warbandId: z.string() },
      },
      { area },
    ),
    z.object({ area, warbandId: z.string() }).and(warbandOrderSchema),
  ]);
});

export type WarbandCommand = z.infer<typeof warbandCommandSchema>;

const FIELD_NAMES: Record<keyof WarbandChanges, string> = {
  name: 'name',
  allegiance: 'side',
  budgetCents: 'budget',
};

export function addWarband(campaign: Campaign, roster: Roster, index = campaign.warbands.length): Warband {
  const id = newId(campaign, 'warband');
  const name = distinctName(campaign.warbands, roster.name);
  const warband = checked(warbandSchema, { ...roster, id, name, members: [] });
  for (const entry of roster.members) addMember(campaign, warband, entry);
  campaign.warbands.splice(index, 0, warband);
  return warband;
}

function importRoster(campaign: Campaign, roster: Roster, intoWarbandId: string | undefined): Warband {
  if (intoWarbandId === undefined) return addWarband(campaign, roster);
  const warband = warbandOf(campaign, intoWarbandId);
  for (const entry of roster.members) addMember(campaign, warband, entry);
  return warband;
}

function duplicateWarband(campaign: Campaign, original: Warband): void {
  const copy = addWarband(campaign, { ...original, members: [] }, campaign.warbands.indexOf(original) + 1);
  for (const member of original.members) copyCondition(campaign, member, addMember(campaign, copy, member));
}

function editWarband(warband: Warband, changes: WarbandChanges, referee: Referee): void {
  checked(warbandSchema, { ...warband, ...changes, members: [] });
  const fields = Object.keys(changes).map((field) => FIELD_NAMES[field as keyof WarbandChanges]);
  referee.tell(`Change the ${fields.join(' and ')} of ${warband.name}.`);
  Object.assign(warband, changes);
}

export function applyWarbandCommand(campaign: Campaign, command: WarbandCommand, referee: Referee): void {
  const { warbands } = campaign;
  if (command.type === 'create') {
    const { name, allegiance, drawn } = command;
    const warband = addWarband(campaign, { name, allegiance, budgetCents: null, members: [] });
    if (drawn) drawMembers(campaign, warband, campaign.rules.settings.usualPosseSize.value);
    return referee.tell(`${drawn ? 'Draw' : 'Start'} ${warband.name}.`);
  }
  if (command.type === 'import') {
    const { name } = importRoster(campaign, command.roster, command.intoWarbandId);
    return referee.tell(`Import ${counted(command.roster.members.length, 'character')} into ${name}.`);
  }
  if (command.type === 'bring-back') return bringBack(campaign, command.backup, command.warbandId, referee);
  const warband = warbandOf(campaign, command.warbandId);
  switch (command.type) {
    case 'edit':
      return editWarband(warband, command.changes, referee);
    case 'duplicate':
      duplicateWarband(campaign, warband);
      return referee.tell(`Duplicate ${warband.name}.`);
    case 'move':
      return reorder(warbands, warband, command.toIndex, referee);
    case 'delete':
      referee.tell(`Delete ${warband.name}.`);
      warbands.splice(warbands.indexOf(warband), 1);
      return;
    default:
      return applyMemberCommand(campaign, warband, command, referee);
  }
}
