import { counted } from '../words';
import { killsOf, victimsOf } from './aftermath';
import type { Campaign } from './campaign-state';
import type { Aftermath, Fighter, Party } from './chronicle';
import { enemySidesOf } from '../games/skedaddle/state/alliances';

/** Cents or experience: the rules' own amount, unless the players have put in another. */
export interface Award {
  key: string;
  reason: string;
  amount: number;
  ruledAmount: number;
}

export interface Bounty {
  fighter: Fighter;
  standingCents: number;
  /** The whole price on its head after this battle. */
  award: Award;
  /** The side that collects it. */
  claimant: Party | undefined;
}

function award({ amounts }: Aftermath, key: string, reason: string, ruledAmount: number): Award {
  return { key, reason, amount: amounts[key] ?? ruledAmount, ruledAmount };
}

export function lootKey(side: Party): string {
  return `loot:${side.id}`;
}

export function wageOf({ chronicle }: Campaign, aftermath: Aftermath, side: Party): Award {
  const { winPayCents, drawPayCents, lossPayCents } = chronicle.rules.settings;
  const wage = { won: winPayCents, drew: drawPayCents, lost: lossPayCents }[side.outcome];
  return award(aftermath, `wage:${side.id}`, wage.name, wage.value);
}

export function payOf(campaign: Campaign, aftermath: Aftermath, side: Party): Award[] {
  const { killPayCents } = campaign.chronicle.rules.settings;
  const kills = killsOf(aftermath, side);
  return [
    wageOf(campaign, aftermath, side),
    award(aftermath, `kills:${side.id}`, `${counted(kills, 'foe')} brought down`, kills * killPayCents.value),
    ...(side.loot ? [award(aftermath, lootKey(side), `Loot: ${side.loot.name}`, side.loot.cents)] : []),
  ];
}

export function experienceOf({ chronicle }: Campaign, aftermath: Aftermath, fighter: Fighter): Award {
  const { battleExperience, winExperience, killExperience } = chronicle.rules.settings;
  const won = aftermath.sides.some(({ id, outcome }) => id === fighter.sideId && outcome === 'won');
  const kills = victimsOf(aftermath, fighter).length;
  const reason = ['fought', won && 'won', kills > 0 && counted(kills, 'foe')].filter(Boolean).join(', ');
  const earned = battleExperience.value + (won ? winExperience.value : 0) + kills * killExperience.value;
  return award(aftermath, `experience:${fighter.id}`, reason, earned);
}

/** Outlaws cannot walk into the sheriff's office to collect, and nobody collects on an ally. */
export function possibleClaimants({ sides }: Aftermath, fighter: Fighter): Party[] {
  return enemySidesOf({ sides }, fighter.firstSideId).filter(({ allegiance }) => allegiance !== 'outlaw');
}

/** One for each outlaw, each rider with outlaws, and anyone else who is already wanted. */
export function bountiesOf({ chronicle }: Campaign, aftermath: Aftermath): Bounty[] {
  return aftermath.fighters.flatMap((fighter) => {
    const { id, sheet, sideId, memberId, fell, claimantSideId } = fighter;
    const side = aftermath.sides.find((party) => party.id === sideId);
    const isOutlaw = sheet.allegiance === 'outlaw' || side?.allegiance === 'outlaw';
    const standingCents = chronicle.careers[memberId ?? '']?.bountyCents ?? 0;
    if (!isOutlaw && standingCents === 0) return [];
    const crimes = isOutlaw ? victimsOf(aftermath, fighter).length : 0;
    const addedCents = crimes * chronicle.rules.settings.bountyPerKillCents.value;
    return {
      fighter,
      standingCents,
      award: award(aftermath, `bounty:${id}`, `Bounty on ${sheet.name}`, standingCents + addedCents),
      claimant: possibleClaimants(aftermath, fighter).find((party) => fell && party.id === claimantSideId),
    };
  });
}

/** What each award that has a typed amount is for, by its key. */
function groundsOfTyped(campaign: Campaign, aftermath: Aftermath): Map<string, string> {
  if (Object.keys(aftermath.amounts).length === 0) return new Map();
  const awards = [
    ...aftermath.sides.flatMap((side) => payOf(campaign, aftermath, side)),
    ...aftermath.fighters.map((fighter) => experienceOf(campaign, aftermath, fighter)),
    ...bountiesOf(campaign, aftermath).map((bounty) => bounty.award),
  ];
  return new Map(
    awards
      .filter(({ key }) => key in aftermath.amounts)
      .map(({ key, reason, ruledAmount }) => [key, `${reason}: ${ruledAmount}`]),
  );
}

/** An amount that was typed for a win, or for two kills, goes back to the rules' own when a change makes it for something else. */
export function droppingOutdatedAmounts(campaign: Campaign, aftermath: Aftermath, change: () => void): void {
  const before = groundsOfTyped(campaign, aftermath);
  change();
  const after = groundsOfTyped(campaign, aftermath);
  for (const [key, grounds] of before) {
    if (after.get(key) !== grounds) Reflect.deleteProperty(aftermath.amounts, key);
  }
}
