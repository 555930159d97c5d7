import type { Referee } from '../engine/game';
import type { CharacterType } from '../games/skedaddle/state/rule-set';
import { distinctName, findNamed } from '../reading/names';
import { characterOfType } from '../games/skedaddle/posse/recruiting';
import { priceCents } from '../games/skedaddle/posse/prices';
import { formatCents } from '../reading/money';
import type { Warband } from '../games/skedaddle/state/warband';
import type { Campaign } from './campaign-state';
import { openCareer, type Veteran } from './careers';
import { enter, spend } from './ledger';
import { addMember } from './members';

export function hiringCents({ rules }: Campaign, type: CharacterType): number {
  return priceCents(rules, characterOfType(rules, type));
}

export function resaleCents({ rules, chronicle }: Campaign, weaponName: string): number {
  const price = findNamed(rules.weapons, weaponName)?.priceCents ?? 0;
  return Math.floor((price * chronicle.rules.settings.resalePercent.value) / 100);
}

export function hire(campaign: Campaign, warband: Warband, typeName: string, referee: Referee): void {
  const { rules } = campaign;
  const type = findNamed(rules.characterTypes, typeName) ?? referee.refuse(`The rules have no ${typeName}.`);
  const name = distinctName(warband.members, type.name);
  const cents = hiringCents(campaign, type);
  spend(campaign, warband, cents, `Hired ${name}`, referee);
  const member = addMember(campaign, warband, { ...characterOfType(rules, type), name });
  openCareer(campaign, member).history.push(`Hired by ${warband.name} for ${formatCents(cents)}.`);
  referee.tell(`Hire ${name}.`);
}

export function buyWeapon(campaign: Campaign, veteran: Veteran, weaponName: string, referee: Referee): void {
  const { warband, member, career } = veteran;
  const { name, priceCents } =
    findNamed(campaign.rules.weapons, weaponName) ?? referee.refuse(`The rules have no ${weaponName}.`);
  spend(campaign, warband, priceCents, `${name} for ${member.name}`, referee);
  member.weapons.push(name);
  career.history.push(`Bought: ${name}, for ${formatCents(priceCents)}.`);
  referee.tell(`Buy ${name} for ${member.name}.`);
}

export function sellWeapon(campaign: Campaign, veteran: Veteran, index: number, referee: Referee): void {
  const { warband, member, career } = veteran;
  const name = member.weapons[index] ?? referee.refuse(`${member.name} no longer has that weapon.`);
  const cents = resaleCents(campaign, name);
  member.weapons.splice(index, 1);
  enter(campaign, warband, cents, `Sold ${member.name}’s ${name}`);
  career.history.push(`Sold: ${name}, for ${formatCents(cents)}.`);
  referee.tell(`Sell ${member.name}’s ${name}.`);
}

export function seeDoctor(campaign: Campaign, veteran: Veteran, index: number, referee: Referee): void {
  const { warband, member, career } = veteran;
  const { name, doctorCents } =
    career.injuries[index] ?? referee.refuse(`${member.name} no longer has that injury.`);
  if (career.dead || doctorCents === 0) referee.refuse(`No doctor can mend ${member.name}’s ${name}.`);
  spend(campaign, warband, doctorCents, `The doctor, for ${member.name}’s ${name}`, referee);
  career.injuries.splice(index, 1);
  career.history.push(`Mended by the doctor: ${name}, for ${formatCents(doctorCents)}.`);
  referee.tell(`The doctor mends ${member.name}’s ${name}.`);
}
