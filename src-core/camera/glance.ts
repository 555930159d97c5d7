import type { Pixels } from '../pictures/straighten';

/** A cell is about half a base wide, on a table that fills the frame. */
const CELLS_ACROSS = 120;
const SAMPLES_ACROSS_CELL = 4;
/** Of 255. A mean of sixteen samples seldom moves half as far by noise. */
const VISIBLE_LEVELS = 14;

/** A frame's colours, coarsely: enough to tell whether a player would see any change in it. */
export function glanceAt({ width, height, data }: Pixels): Uint16Array {
  const step = Math.max(1, Math.floor(width / CELLS_ACROSS / SAMPLES_ACROSS_CELL));
  const side = step * SAMPLES_ACROSS_CELL;
  const [across, down] = [Math.floor(width / side), Math.floor(height / side)];
  const sums = new Uint16Array(3 * across * down);
  for (let y = 0; y < down * side; y += step) {
    for (let x = 0; x < across * side; x += step) {
      const cell = 3 * (Math.floor(y / side) * across + Math.floor(x / side));
      const read = 4 * (y * width + x);
      for (let channel = 0; channel < 3; channel++)
        sums[cell + channel] = (sums[cell + channel] ?? 0) + (data[read + channel] ?? 0);
    }
  }
  return sums;
}

export function looksDifferent(before: Uint16Array | null, after: Uint16Array): boolean {
  if (before?.length !== after.length) return true;
  const visible = VISIBLE_LEVELS * SAMPLES_ACROSS_CELL ** 2;
  return after.some((sum, index) => Math.abs(sum - (before[index] ?? 0)) > visible);
}
