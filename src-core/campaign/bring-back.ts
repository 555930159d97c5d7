import type { Referee } from '../engine/game';
import { newId } from '../engine/ids';
import type { Warband } from '../games/skedaddle/state/warband';
import { sumOf } from '../numbers';
import { distinctName } from '../reading/names';
import { followRenames, mentionsByAdvances, mentionsByCharacters } from '../rulebook/references';
import { rulebookOf } from '../rulebook/rulebook';
import { fightersOf, findAftermath } from './aftermath';
import { type Campaign, campaignSchema } from './campaign-state';
import type { Aftermath, Party } from './chronicle';
import { warbandOf } from './members';

/** Whether a backup's warband is missing today. The first release could give its id to another. */
export function isLost({ warbands }: Campaign, old: Warband): boolean {
  const holder = warbands.find(({ id }) => id === old.id);
  if (!holder) return true;
  const stayed = old.members.filter(({ id, name, type }) =>
    holder.members.some((member) => member.id === id && (member.name === name || member.type === type)),
  );
  return stayed.length < old.members.length / 2 && warbands.every(({ name }) => name !== old.name);
}

/** The lines written about a warband so far, in the ledger and in its careers. */
export function recordLength({ chronicle }: Campaign, { id, members }: Warband): number {
  const entries = chronicle.ledger.filter(({ warbandId }) => warbandId === id);
  return entries.length + sumOf(members, (member) => chronicle.careers[member.id]?.history.length ?? 0);
}

/** Gives the backup's warband and its members new ids, wherever another has theirs today. */
function freeIds(campaign: Campaign, { chronicle }: Campaign, warband: Warband): void {
  const sides = chronicle.aftermaths.flatMap((aftermath) => aftermath.sides);
  const fighters = chronicle.aftermaths.flatMap((aftermath) => aftermath.fighters);
  const taken = new Set(campaign.warbands.flatMap((other) => [other, ...other.members]).map(({ id }) => id));
  for (const member of warband.members.filter(({ id }) => taken.has(id) || taken.has(warband.id))) {
    const [career, id] = [chronicle.careers[member.id], newId(campaign, 'member')];
    if (career) chronicle.careers[id] = career;
    for (const fighter of fighters) if (fighter.memberId === member.id) fighter.memberId = id;
    member.id = id;
  }
  if (!taken.has(warband.id)) return;
  const id = newId(campaign, 'warband');
  for (const link of [...sides, ...chronicle.ledger]) if (link.warbandId === warband.id) link.warbandId = id;
  warband.id = id;
}

function returnEntries(campaign: Campaign, backup: Campaign, warband: Warband): void {
  const { ledger } = campaign.chronicle;
  const owners = new Map(ledger.map(({ id, warbandId }) => [id, warbandId]));
  // A deleted warband's entries never left, and may have been corrected since.
  for (const entry of backup.chronicle.ledger.filter(({ warbandId }) => warbandId === warband.id)) {
    const isHere = owners.get(entry.id) === warband.id;
    if (!isHere) ledger.push(owners.has(entry.id) ? { ...entry, id: newId(campaign, 'entry') } : entry);
  }
}

function returnAftermath(campaign: Campaign, old: Aftermath, side: Party): void {
  const { aftermaths } = campaign.chronicle;
  const today = findAftermath(campaign, old.battleId);
  const isPaid = old.status !== 'open';
  const isHere = ({ warbandId }: Party): boolean => campaign.warbands.some(({ id }) => id === warbandId);
  if (!today || (isPaid && today.status === 'open')) {
    // Today's warbands have not had this battle's pay, so it is no part of their record.
    for (const other of old.sides) if (isPaid && isHere(other)) other.warbandId = null;
    aftermaths[today ? aftermaths.indexOf(today) : aftermaths.length] = old;
    return;
  }
  const todaysSide = today.sides.find(({ id }) => id === side.id);
  if (!todaysSide || !isPaid || isHere(todaysSide)) return;
  todaysSide.warbandId = side.warbandId;
  for (const fighter of fightersOf(today, todaysSide)) {
    fighter.memberId = old.fighters.find(({ id }) => id === fighter.id)?.memberId ?? null;
  }
}

/** Returns a warband under its own ids, so that its cash, battles and careers are its own again. The backup fills what today lacks. */
export function bringBack(campaign: Campaign, given: Campaign, warbandId: string, referee: Referee): void {
  const backup = campaignSchema.parse(given);
  const warband = warbandOf(backup, warbandId);
  if (!isLost(campaign, warband)) referee.refuse(`${warband.name} is already in the campaign.`);
  campaign.nextId = Math.max(campaign.nextId, backup.nextId);
  freeIds(campaign, backup, warband);

  const { careers, aftermaths } = backup.chronicle;
  const advances = warband.members.flatMap(({ id }) => careers[id]?.advances ?? []);
  const mentions = [...mentionsByCharacters(warband.members), ...mentionsByAdvances(advances)];
  followRenames(mentions, rulebookOf(backup), rulebookOf(campaign));

  for (const { id } of warband.members) {
    const career = careers[id];
    const todaysLength = campaign.chronicle.careers[id]?.history.length ?? -1;
    if (career && career.history.length >= todaysLength) campaign.chronicle.careers[id] = career;
  }
  returnEntries(campaign, backup, warband);
  for (const aftermath of aftermaths) {
    const side = aftermath.sides.find((party) => party.warbandId === warband.id);
    if (side) returnAftermath(campaign, aftermath, side);
  }
  warband.name = distinctName(campaign.warbands, warband.name);
  campaign.warbands.push(warband);
  referee.tell(`Bring back ${warband.name}.`);
}
