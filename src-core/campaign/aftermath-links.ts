import type { Referee } from '../engine/game';
import { distinctName } from '../reading/names';
import type { Warband } from '../games/skedaddle/state/warband';
import { fightersOf } from './aftermath';
import type { Campaign } from './campaign-state';
import type { Aftermath, Fighter, Party } from './chronicle';
import { addMember, memberOf, warbandOf } from './members';
import { addWarband } from './warband-commands';

/** Each figure is taken to be the member of the same name. */
export function linkSide(aftermath: Aftermath, side: Party, warband: Warband | null, referee: Referee): void {
  if (side.warbandId === (warband?.id ?? null)) return;
  if (warband && aftermath.sides.some(({ warbandId }) => warbandId === warband.id)) {
    referee.refuse(`${warband.name} is already linked to another side.`);
  }
  side.warbandId = warband?.id ?? null;
  const unmatched = new Map(warband?.members.map(({ name, id }) => [name, id]));
  for (const fighter of fightersOf(aftermath, side)) {
    fighter.memberId = unmatched.get(fighter.sheet.name) ?? null;
    unmatched.delete(fighter.sheet.name);
  }
  referee.tell(`Link ${side.name} to ${warband?.name ?? 'no warband'}.`);
}

export function signOn(campaign: Campaign, warband: Warband, fighter: Fighter): void {
  const name = distinctName(warband.members, fighter.sheet.name);
  fighter.memberId = addMember(campaign, warband, { ...fighter.sheet, name }).id;
}

export function keepAsWarband(campaign: Campaign, aftermath: Aftermath, side: Party, referee: Referee): void {
  const warband = addWarband(campaign, {
    name: side.name,
    allegiance: side.allegiance,
    budgetCents: null,
    members: [],
  });
  side.warbandId = warband.id;
  for (const fighter of fightersOf(aftermath, side)) signOn(campaign, warband, fighter);
  referee.tell(`Keep ${warband.name} as a warband.`);
}

export function homeWarband(campaign: Campaign, { sides }: Aftermath, fighter: Fighter): Warband {
  return warbandOf(campaign, sides.find(({ id }) => id === fighter.firstSideId)?.warbandId ?? '');
}

export function linkFighter(
  campaign: Campaign,
  aftermath: Aftermath,
  fighter: Fighter,
  memberId: string | null,
  referee: Referee,
): void {
  const member = memberId === null ? null : memberOf(homeWarband(campaign, aftermath, fighter), memberId);
  for (const other of aftermath.fighters) if (other.memberId === memberId) other.memberId = null;
  fighter.memberId = memberId;
  referee.tell(`${fighter.sheet.name} stands for ${member?.name ?? 'nobody'}.`);
}
