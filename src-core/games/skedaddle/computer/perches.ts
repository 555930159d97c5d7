import FlatQueue from 'flatqueue';
import type { Ground } from './ground';

const MOST_KEPT = 20_000;
const known = new WeakMap<Ground, Map<string, number[]>>();

function search(ground: Ground, start: number, inches: number): number[] {
  const walks = new Map([[start, 0]]);
  const queue = new FlatQueue<number>();
  queue.push(start, 0);
  for (let spot = queue.pop(); spot !== undefined; spot = queue.pop()) {
    for (const link of ground.links[spot] ?? []) {
      const walked = (walks.get(spot) as number) + link.inches;
      if (walked > inches || walked >= (walks.get(link.to) ?? Infinity)) continue;
      walks.set(link.to, walked);
      queue.push(link.to, walked);
    }
  }
  const { columns, isSheltered } = ground;
  const isOnGrid = (spot: number): boolean =>
    (spot % columns) % 2 === 0 && Math.floor(spot / columns) % 2 === 0;
  return [...walks.keys()].filter((spot) => spot !== start && (isSheltered[spot] || isOnGrid(spot)));
}

/** Where a figure might fire from after a walk: every spot in reach that touches cover, and one in four of the rest. */
export function perchesFrom(ground: Ground, spot: number, inches: number): number[] {
  const kept = known.get(ground) ?? new Map<string, number[]>();
  if (kept.size > MOST_KEPT) kept.clear();
  const key = `${spot} ${inches}`;
  const perches = kept.get(key) ?? search(ground, spot, inches);
  known.set(ground, kept.set(key, perches));
  return perches;
}
