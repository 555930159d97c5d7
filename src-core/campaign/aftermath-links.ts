import type { Referee } from '../engine/game';
import { distinctName, unnumbered } from '../reading/names';
import type { Member, Warband } from '../games/skedaddle/state/warband';
import { fightersOf } from './aftermath';
import type { Campaign } from './campaign-state';
import type { Aftermath, Fighter, Party } from './chronicle';
import { whyAbsent } from './enlist';
import { addMember, memberOf, warbandOf } from './members';
import { addWarband } from './warband-commands';

/** Each figure is the member that it was fielded as, or else one of its name. A battle numbers the second of two namesakes. */
function matchMembers(
  { chronicle }: Campaign,
  aftermath: Aftermath,
  side: Party,
  members: readonly Member[],
): void {
  const absence = ({ id }: Member): number => Number(whyAbsent(chronicle.careers[id]) !== null);
  const unmatched = new Set(members.toSorted((first, second) => absence(first) - absence(second)));
  const likenesses: ((fighter: Fighter, member: Member) => boolean)[] = [
    ({ id }, member) => aftermath.asFought?.fighters[id]?.memberId === member.id,
    ({ sheet }, { name }) => sheet.name === name,
    ({ sheet }, { name }) => unnumbered(sheet.name) === unnumbered(name),
  ];
  const fighters = fightersOf(aftermath, side);
  for (const fighter of fighters) fighter.memberId = null;
  for (const isAlike of likenesses) {
    for (const fighter of fighters.filter(({ memberId }) => memberId === null)) {
      const member = [...unmatched].find((one) => isAlike(fighter, one));
      if (member && unmatched.delete(member)) fighter.memberId = member.id;
    }
  }
}

export function linkSide(
  campaign: Campaign,
  aftermath: Aftermath,
  side: Party,
  warband: Warband | null,
  referee: Referee,
): void {
  if (side.warbandId === (warband?.id ?? null)) return;
  if (warband && aftermath.sides.some(({ warbandId }) => warbandId === warband.id)) {
    referee.refuse(`${warband.name} is already linked to another side.`);
  }
  side.warbandId = warband?.id ?? null;
  matchMembers(campaign, aftermath, side, warband?.members ?? []);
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
