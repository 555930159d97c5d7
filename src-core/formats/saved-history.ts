import type { z } from 'zod';
import type { Timeline } from '../engine/history';
import { seekIfSound } from '../engine/sound-seek';

/** Whether the history leads back to a sound start, and from there to a sound end. */
export function isHistorySound<State extends object>(
  schema: z.ZodType<State>,
  timeline: Timeline<State>,
): boolean {
  const start = seekIfSound(schema, timeline, 0);
  return start !== null && seekIfSound(schema, start, timeline.entries.length) !== null;
}
