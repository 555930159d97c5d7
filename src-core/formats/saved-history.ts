import type { z } from 'zod';
import { seek, type Timeline } from '../engine/history';

/** Opening a game checks its state alone, so each move through its history is checked as it is made. Null if damaged. */
export function seekIfSound<State extends object>(
  schema: z.ZodType<State>,
  timeline: Timeline<State>,
  cursor: number,
): Timeline<State> | null {
  try {
    const moved = seek(timeline, cursor);
    return moved === timeline || schema.safeParse(moved.state).success ? moved : null;
  } catch {
    return null;
  }
}

/** Whether the history leads back to a sound start, and from there to a sound end. */
export function isHistorySound<State extends object>(
  schema: z.ZodType<State>,
  timeline: Timeline<State>,
): boolean {
  const start = seekIfSound(schema, timeline, 0);
  return start !== null && seekIfSound(schema, start, timeline.entries.length) !== null;
}
