import seedrandom from 'seedrandom';
import { roundBase } from '../../src-core/geometry/base';
import { stepToward } from '../../src-core/geometry/point';
import { groundCostsOf } from '../../src-core/games/skedaddle/rules/walking';
import { reachableGround } from '../../src-core/table/reachable-ground';
import { shortestRoute } from '../../src-core/table/shortest-route';
import { crowdedTable } from './crowded-table';
import { type Figure, median, percentile } from './figures';

const FRAME = { unit: 'ms', baseline: 16.7, against: 'one frame' };
const TRIPS = 100;
/** Two Moves, and the longest way round that the screen looks for. */
const [TRIP_INCHES, WITHIN_INCHES] = [12, 36];

function timedMs(job: () => unknown): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** Among 200 pieces. Trips that have no route count too. */
export function routes(): Figure[] {
  const { battle } = crowdedTable(1);
  const { table } = battle;
  const costs = groundCostsOf(battle);
  const random = seedrandom('routes');
  const trips = Array.from({ length: TRIPS }, () => {
    const from = { x: 12 + random() * 48, y: 12 + random() * 24 };
    return { base: roundBase(from, 1), to: stepToward(from, random() * 360, TRIP_INCHES) };
  });
  const unseen = () => ({ ...table, terrain: [...table.terrain] });
  const tripMs = (on, { base, to }) => timedMs(() => shortestRoute(on, costs, base, to, WITHIN_INCHES));

  const first = tripMs(unseen(), trips[0]);
  const uncached = trips.map((trip) => tripMs(unseen(), trip));
  const cached = trips.map((trip) => tripMs(table, trip));
  const across = trips.slice(0, 15).map(({ to: { y } }) => {
    return timedMs(() => shortestRoute(table, costs, roundBase({ x: 1, y }, 1), { x: 71, y: 48 - y }));
  });
  const ground = trips
    .slice(0, 15)
    .map(({ base }) => timedMs(() => reachableGround(table, costs, base, [6, 12])));
  return [
    { name: 'Route of 12″: 95th percentile', value: percentile(cached, 0.95), aim: 1 },
    { name: 'The same, on terrain not seen before', value: percentile(uncached, 0.95), aim: 1 },
    { name: 'The first route after a launch', value: first, aim: 1 },
    { name: 'Route across the whole table', value: median(across), aim: 1 },
    { name: 'Ground within two Moves', value: median(ground), aim: null },
  ].map((figure) => ({ ...FRAME, ...figure }));
}
