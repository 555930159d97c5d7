import type { GameEvent } from '../../../src-core/engine/events';
import type { HistoryEntry } from '../../../src-core/engine/history';

/** A heading, or what one step told under one heading. A step that told nothing has no events. */
export interface LogRow {
  entry: HistoryEntry;
  events: GameEvent[];
}

export function isHeading(event: GameEvent | undefined): boolean {
  return event?.type === 'milestone';
}

function rowsOf(entry: HistoryEntry): LogRow[] {
  const rows: LogRow[] = [];
  for (const event of entry.events) {
    const last = rows.at(-1);
    if (last && !isHeading(event) && !isHeading(last.events[0])) last.events.push(event);
    else rows.push({ entry, events: [event] });
  }
  return rows.length > 0 ? rows : [{ entry, events: [] }];
}

/** The steps from `from` up to `to`, newest first, with each heading over the steps that followed it. */
export function logRows(entries: readonly HistoryEntry[], from: number, to: number): LogRow[] {
  const earlier = entries.findLast(({ events }, index) => index < from && events.some(isHeading));
  let heading = earlier && rowsOf(earlier).findLast(({ events }) => isHeading(events[0]));
  const shown = heading ? [heading] : [];
  for (const row of entries.slice(from, to).flatMap(rowsOf)) {
    if (isHeading(row.events[0])) heading = row;
    shown.splice(heading && row !== heading ? 1 : 0, 0, row);
  }
  return shown;
}
