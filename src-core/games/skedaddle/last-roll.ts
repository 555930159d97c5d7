import type { HistoryEntry, Timeline } from '../../engine/history';
import type { Battle } from './state/battle-state';

/** The last step that rolled dice, without its patches, which hold whatever else it changed. */
export function lastRollOf({ entries, cursor }: Timeline<Battle>): HistoryEntry | null {
  const entry = entries.findLast(
    ({ events }, index) => index < cursor && events.some(({ type }) => type === 'rolled'),
  );
  if (!entry) return null;
  const events = entry.events.filter(({ type }) => type === 'rolled' || type === 'told');
  return { label: entry.label, labelPhrase: entry.labelPhrase, events, undo: [], redo: [] };
}
