import { sumOf } from '../numbers';
import type { Warband } from '../games/skedaddle/state/warband';
import { killsOf } from './aftermath';
import type { Campaign } from './campaign-state';
import type { Aftermath, Party } from './chronicle';
import { cashCents, netCents } from './ledger';

export interface Standing extends Record<Party['outcome'], number> {
  warband: Warband;
  /** Shared by warbands that are level on points and on foes. */
  place: number;
  points: number;
  kills: number;
  cashCents: number;
  /** Running totals: before the first battle, then after each. */
  progress: { points: number[]; earnedCents: number[] };
}

export function paidAftermaths({ chronicle }: Campaign): Aftermath[] {
  return chronicle.aftermaths.filter(({ status }) => status !== 'open');
}

function runningTotals(amounts: readonly number[]): number[] {
  let total = 0;
  return [0, ...amounts.map((amount) => (total += amount))];
}

function recordOf(campaign: Campaign, warband: Warband): Omit<Standing, 'place'> {
  const { ledger, rules } = campaign.chronicle;
  const pointsFor = { won: rules.settings.winPoints.value, drew: rules.settings.drawPoints.value, lost: 0 };
  const entries = ledger.filter(({ warbandId }) => warbandId === warband.id);
  const battles = paidAftermaths(campaign).map((aftermath) => {
    const side = aftermath.sides.find(({ warbandId }) => warbandId === warband.id);
    return {
      outcome: side?.outcome,
      points: side ? pointsFor[side.outcome] : 0,
      kills: side ? killsOf(aftermath, side) : 0,
      cents: netCents(entries.filter(({ battleId }) => battleId === aftermath.battleId)),
    };
  });
  const times = (wanted: Party['outcome']): number =>
    battles.filter(({ outcome }) => outcome === wanted).length;
  const points = runningTotals(battles.map((battle) => battle.points));
  return {
    warband,
    won: times('won'),
    drew: times('drew'),
    lost: times('lost'),
    points: points.at(-1) ?? 0,
    kills: sumOf(battles, ({ kills }) => kills),
    cashCents: cashCents(campaign, warband.id),
    progress: { points, earnedCents: runningTotals(battles.map(({ cents }) => cents)) },
  };
}

/** By points, and then by foes brought down. */
export function standings(campaign: Campaign): Standing[] {
  const records = campaign.warbands
    .map((warband) => recordOf(campaign, warband))
    .sort((first, second) => second.points - first.points || second.kills - first.kills);
  return records.map((record) => ({
    ...record,
    place: 1 + records.findIndex(({ points, kills }) => points === record.points && kills === record.kills),
  }));
}
