import type { SeatingChart } from './planned-seating';
import { areAllied } from '../games/skedaddle/state/alliances';
import { playersOf } from '../games/skedaddle/state/players';
import { listed } from '../words';

/** "Ann and Bob · allied with Rangers", or as much of it as is so. */
export function companyOf(chart: SeatingChart, sideId: string): string {
  const allies = chart.sides.filter(({ id }) => id !== sideId && areAllied(chart, id, sideId));
  return [
    listed(playersOf(chart, sideId).map(({ name }) => name)),
    allies.length > 0 && `allied with ${listed(allies.map(({ name }) => name))}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
