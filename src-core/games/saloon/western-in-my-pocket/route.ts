import type { Side } from './compass';
import { type Exit, exitsFrom, here } from './roads';
import type { PlacedTile, Pocket } from './state';

export interface Route {
  /** The first step. */
  side: Side;
  steps: number;
}

/** The shortest way through known tiles that ends by taking a wanted exit. */
export function routeTo(state: Pocket, isWanted: (exit: Exit, from: PlacedTile) => boolean): Route | null {
  const queue: { tile: PlacedTile; route: Route | null }[] = [{ tile: here(state), route: null }];
  for (const { tile, route } of queue) {
    for (const exit of exitsFrom(state, tile)) {
      const onward = { side: route?.side ?? exit.side, steps: (route?.steps ?? 0) + 1 };
      if (isWanted(exit, tile)) return onward;
      if (exit.kind === 'known' && queue.every((seen) => seen.tile.id !== exit.to.id))
        queue.push({ tile: exit.to, route: onward });
    }
  }
  return null;
}
