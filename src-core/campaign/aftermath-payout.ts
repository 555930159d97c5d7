import { alliancesOf } from '../games/skedaddle/state/alliances';
import type { Referee } from '../engine/game';
import { listed } from '../words';
import { formatCents } from '../reading/money';
import { awaitingFate, awaitingLoot, type Posse, possesOf, victimsOf } from './aftermath';
import { bountiesOf, type Bounty, experienceOf, payOf } from './aftermath-awards';
import { fateText } from './aftermath-fates';
import type { Campaign } from './campaign-state';
import { mend, openCareer, veteransOf } from './careers';
import type { Aftermath, Career, Fighter } from './chronicle';
import { enter } from './ledger';

function sufferFate(career: Career, { fell, fled, fate }: Fighter): string[] {
  if (!fell) return fled ? ['Skedaddled.'] : [];
  if (fate?.kind === 'dies') {
    career.dead = true;
    return ['Fell, and died.'];
  }
  if (fate?.kind !== 'injured') return ['Fell, and recovered.'];
  career.injuries.push({ ...fate.injury });
  return [`Fell, and was injured: ${fateText(fate)}.`];
}

function postBounty(career: Career, bounty: Bounty | undefined): string[] {
  if (!bounty) return [];
  const { claimant, award, standingCents } = bounty;
  const price = formatCents(award.amount);
  career.bountyCents = claimant ? 0 : award.amount;
  if (claimant) return award.amount > 0 ? [`${claimant.name} collected the bounty of ${price}.`] : [];
  return award.amount === standingCents ? [] : [`Wanted for ${price}.`];
}

function writeCareers(campaign: Campaign, aftermath: Aftermath, posse: Posse, bounties: Bounty[]): void {
  for (const { career } of veteransOf(campaign, posse.warband)) mend(career);
  for (const { fighter, member } of posse.fighters) {
    const career = openCareer(campaign, member);
    const { id, sideId } = fighter;
    const victims = victimsOf(aftermath, fighter);
    const experience = experienceOf(campaign, aftermath, fighter).amount;
    career.battles++;
    career.experience += experience;
    career.victims.push(...victims);
    const sentences = [
      `${aftermath.title}: ${sideId === posse.side.id ? posse.side.outcome : 'changed sides'}, +${experience} experience.`,
      ...(victims.length > 0 ? [`Brought down ${listed(victims)}.`] : []),
      ...sufferFate(career, fighter),
      ...postBounty(
        career,
        bounties.find((bounty) => bounty.fighter.id === id),
      ),
    ];
    career.history.push(sentences.join(' '));
  }
}

function whyNotPayYet(campaign: Campaign, aftermath: Aftermath): string | null {
  const fallen = awaitingFate(campaign, aftermath).map(({ sheet }) => sheet.name);
  const looters = awaitingLoot(campaign, aftermath).map(({ name }) => name);
  const missing = [
    ...(fallen.length > 0 ? [`Without a roll, ${listed(fallen)} will recover.`] : []),
    ...(looters.length > 0 ? [`No loot has been rolled for ${listed(looters)}.`] : []),
  ];
  return missing.join(' ') || null;
}

/** The one moment at which a battle reaches the ledger and the careers. */
export function payOut(campaign: Campaign, aftermath: Aftermath, referee: Referee): void {
  const posses = possesOf(campaign, aftermath);
  if (posses.length === 0) referee.refuse('There is nobody to pay. Link a side to a warband first.');
  const winners = aftermath.sides.filter(({ outcome }) => outcome === 'won');
  if (alliancesOf(winners).length > 1)
    referee.refuse(
      `Only one of ${listed(winners.map(({ name }) => name))} can have won. Say which under Posses.`,
    );
  referee.refuseUnlessWaived(whyNotPayYet(campaign, aftermath));
  const bounties = bountiesOf(campaign, aftermath);
  for (const posse of posses) {
    const claimed = bounties
      .filter(({ claimant }) => claimant?.id === posse.side.id)
      .map(({ award }) => award);
    for (const { amount, reason } of [...payOf(campaign, aftermath, posse.side), ...claimed]) {
      enter(campaign, posse.warband, amount, reason, aftermath.battleId);
    }
    writeCareers(campaign, aftermath, posse, bounties);
  }
  aftermath.status = 'paid';
  aftermath.step = 'advances';
  referee.tell(`Pay out ${aftermath.title}.`);
}
