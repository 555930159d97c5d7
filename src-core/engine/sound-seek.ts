import type { z } from 'zod';
import { seek, type Timeline } from './history';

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
