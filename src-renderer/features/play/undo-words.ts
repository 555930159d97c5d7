import { entryLabel, entryToRedo, entryToUndo } from '../../../src-core/engine/history';
import type { Phrase } from '../../../src-core/geometry/phrase';
import type { AnySession } from '../../services/game-session.svelte';

/** What Undo would take back, or null. */
export function wordsToUndo({ timeline, pendingRoll: roll, typedDigits }: AnySession): Phrase | null {
  if (typedDigits || (roll && roll.cursor === timeline.cursor)) {
    const last = typedDigits.at(-1) ?? roll?.given.at(-1);
    return last === undefined ? 'this roll' : `the ${last}`;
  }
  const entry = entryToUndo(timeline);
  return entry ? entryLabel(entry) : null;
}

/** What Redo would bring back, or null. */
export function wordsToRedo({ timeline, pendingRoll: roll }: AnySession): Phrase | null {
  if (roll?.takenBack.length) return `the ${roll.takenBack[0]}`;
  const entry = roll?.given.length ? undefined : entryToRedo(timeline);
  return entry ? entryLabel(entry) : null;
}
