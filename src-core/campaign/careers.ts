import { Refusal } from '../engine/game';
import { effectSentences } from '../games/skedaddle/state/effect-sentence';
import { counted, signed } from '../words';
import { STAT_NAMES } from '../games/skedaddle/state/character';
import type { Member, Warband } from '../games/skedaddle/state/warband';
import type { Campaign } from './campaign-state';
import { type Career, careerSchema } from './chronicle';
import type { Injury } from '../rulebook/chronicle-rules';

export const MAX_EXPERIENCE = 9999;

export interface Veteran {
  warband: Warband;
  member: Member;
  career: Career;
}

function freshCareer(name: string): Career {
  return {
    name,
    dead: false,
    battles: 0,
    victims: [],
    experience: 0,
    bountyCents: 0,
    injuries: [],
    advances: [],
    history: [],
  };
}

/** For reading: one who has yet to fight gets a blank career, which is not stored. */
export function veteransOf({ chronicle }: Campaign, warband: Warband): Veteran[] {
  return warband.members.map((member) => ({
    warband,
    member,
    career: chronicle.careers[member.id] ?? freshCareer(member.name),
  }));
}

export function allVeterans(campaign: Campaign): Veteran[] {
  return campaign.warbands.flatMap((warband) => veteransOf(campaign, warband));
}

/** For changing: the career is stored from now on. */
export function openCareer({ chronicle: { careers } }: Campaign, member: Member): Career {
  const career = (careers[member.id] ??= freshCareer(member.name));
  career.name = member.name;
  return career;
}

/** A copy is as dead, as hurt and as seasoned as its original. Deeds and the bounty stay with the one who earned them. */
export function copyCondition(campaign: Campaign, original: Member, copy: Member): void {
  const career = campaign.chronicle.careers[original.id];
  if (!career) return;
  const { dead, experience, injuries, advances } = careerSchema.parse(career);
  Object.assign(openCareer(campaign, copy), { dead, experience, injuries, advances });
}

export function openVeteran(campaign: Campaign, memberId: string): Veteran {
  for (const warband of campaign.warbands) {
    const member = warband.members.find(({ id }) => id === memberId);
    if (member) return { warband, member, career: openCareer(campaign, member) };
  }
  throw new Refusal('That character is no longer in a warband.');
}

/** The careers of those who are on no roster now, by member id. */
export function formerCareers(campaign: Campaign): [string, Career][] {
  const serving = new Set(campaign.warbands.flatMap(({ members }) => members.map(({ id }) => id)));
  return Object.entries(campaign.chronicle.careers).filter(([id]) => !serving.has(id));
}

/** The living with a price on their heads, the highest first. */
export function mostWanted(campaign: Campaign): Veteran[] {
  return allVeterans(campaign)
    .filter(({ career }) => !career.dead && career.bountyCents > 0)
    .sort((first, second) => second.career.bountyCents - first.career.bountyCents);
}

/** "Marksmanship −1 for 2 battles". */
export function injuryEffect({ stat, amount, battlesToHeal, laidUp, effects = [] }: Injury): string {
  const harms = [
    ...(laidUp ? ['laid up'] : []),
    ...(amount === 0 ? [] : [`${STAT_NAMES[stat]} ${signed(amount)}`]),
  ];
  const lasting = `${harms.join(', ') || 'a scar'} for ${battlesToHeal === 0 ? 'good' : counted(battlesToHeal, 'battle')}`;
  return effects.length > 0 ? `${lasting}. ${effectSentences(effects, 'figure').slice(0, -1)}` : lasting;
}

/** One battle's healing, whether or not the character fought in it. */
export function mend(career: Career): void {
  if (career.dead || career.injuries.length === 0) return;
  for (const { name, battlesToHeal } of career.injuries) {
    if (battlesToHeal === 1) career.history.push(`Healed with time: ${name}.`);
  }
  career.injuries = career.injuries
    .filter(({ battlesToHeal }) => battlesToHeal !== 1)
    .map((injury) => ({ ...injury, battlesToHeal: Math.max(0, injury.battlesToHeal - 1) }));
}
