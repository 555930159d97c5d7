import { z } from 'zod';
import { type Phrase, phraseSchema } from '../geometry/phrase';
import { clamp } from '../numbers';
import { gameEventSchema } from './events';
import { applyFittingPatches } from './patches';

const patchSchema = z.object({
  op: z.enum(['add', 'remove', 'replace']),
  path: z.array(z.union([z.string(), z.number()])),
  value: z.unknown().optional(),
});

/** Patches, not commands: a later rules fix must not rewrite an old battle. */
export const historyEntrySchema = z.object({
  label: z.string(),
  /** The label again, where it holds a length. */
  labelPhrase: phraseSchema.optional(),
  events: z.array(gameEventSchema),
  redo: z.array(patchSchema),
  undo: z.array(patchSchema),
});

export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export function entryLabel(entry: HistoryEntry): Phrase {
  return entry.labelPhrase ?? entry.label;
}

/** A state and how it came about. The first `cursor` entries are done; the rest can be redone. */
export interface Timeline<State> {
  state: State;
  entries: readonly HistoryEntry[];
  cursor: number;
}

export function beginTimeline<State>(state: State): Timeline<State> {
  return { state, entries: [], cursor: 0 };
}

export function advance<State>(
  timeline: Timeline<State>,
  state: State,
  entry: HistoryEntry,
): Timeline<State> {
  return {
    state,
    entries: [...timeline.entries.slice(0, timeline.cursor), entry],
    cursor: timeline.cursor + 1,
  };
}

export function entryToUndo(timeline: Timeline<unknown>): HistoryEntry | undefined {
  return timeline.entries[timeline.cursor - 1];
}

export function entryToRedo(timeline: Timeline<unknown>): HistoryEntry | undefined {
  return timeline.entries[timeline.cursor];
}

/** Moves to just after the given number of steps, backward or forward. */
export function seek<State extends object>(timeline: Timeline<State>, wanted: number): Timeline<State> {
  const { entries, cursor: from } = timeline;
  const cursor = clamp(wanted, 0, entries.length);
  if (cursor === from) return timeline;
  const patches =
    cursor > from
      ? entries.slice(from, cursor).flatMap((entry) => entry.redo)
      : entries
          .slice(cursor, from)
          .reverse()
          .flatMap((entry) => entry.undo);
  return { state: applyFittingPatches(timeline.state, patches), entries, cursor };
}

export function undo<State extends object>(timeline: Timeline<State>): Timeline<State> {
  return seek(timeline, timeline.cursor - 1);
}

export function redo<State extends object>(timeline: Timeline<State>): Timeline<State> {
  return seek(timeline, timeline.cursor + 1);
}
