import type { HistoryEntry, Timeline } from '../../../engine/history';
import { battleEventOf } from '../events/battle-events';
import type { Battle } from '../state/battle-state';

const CARRYING: readonly string[] = ['move', 'charge', 'mount', 'dismount'];

/** The step since the last card in which the players moved a token themselves, unless the camera has moved it since. */
export function enteredMove(
  { entries, cursor }: Timeline<Battle>,
  figureId: string,
): HistoryEntry | undefined {
  for (const entry of entries.slice(0, cursor).reverse()) {
    for (const event of entry.events.map(battleEventOf)) {
      if (!event) continue;
      if (event.kind === 'card-drawn') return undefined;
      if (event.kind === 'seen-placed' || event.kind === 'seen-moving-on') {
        if (event.target.id === figureId) return undefined;
      } else if (CARRYING.includes(event.kind) && 'actor' in event && event.actor?.id === figureId) {
        return 'isSeen' in event ? undefined : entry;
      }
    }
  }
  return undefined;
}

const TIDYING: readonly string[] = ['seen-placed', 'out-of-sight', 'seen-again'];

/** The last step, looking past those in which the camera only put a token right. */
export function lastStepOfPlay({ entries, cursor }: Timeline<Battle>): HistoryEntry | undefined {
  return entries.findLast(
    ({ events: [first] }, index) =>
      index < cursor && !TIDYING.includes((first && battleEventOf(first)?.kind) ?? ''),
  );
}
