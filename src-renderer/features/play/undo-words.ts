import { entryLabel, entryToRedo, entryToUndo } from '../../../src-core/engine/history';
import type { Given } from '../../../src-core/engine/match';
import type { Phrase } from '../../../src-core/geometry/phrase';
import type { AnySession } from '../../services/game-session.svelte';

/** An answer is never named, since it may be private. */
function wordsFor(item: Given): string {
  if (typeof item === 'number') return `the ${item}`;
  if (typeof item === 'object' && 'words' in item) return `“${item.words}”`;
  return item === 'roll-the-rest' ? '“Roll for me”' : 'the answer';
}

/** What Undo would take back, or null. */
export function wordsToUndo({ timeline, pending, pendingRoll, typedDigits }: AnySession): Phrase | null {
  if (typedDigits) return `the ${typedDigits.at(-1)}`;
  if (pending?.cursor === timeline.cursor) {
    const last = pending.given.at(-1);
    if (last !== undefined) return wordsFor(last);
    return pendingRoll ? 'this roll' : 'this action';
  }
  const entry = entryToUndo(timeline);
  return entry ? entryLabel(entry) : null;
}

/** What Redo would bring back, or null. */
export function wordsToRedo({ timeline, pending }: AnySession): Phrase | null {
  const next = pending?.takenBack[0];
  if (next !== undefined) return wordsFor(next);
  const entry = pending?.given.length ? undefined : entryToRedo(timeline);
  return entry ? entryLabel(entry) : null;
}
