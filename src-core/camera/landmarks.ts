import type { Point } from '../geometry/point';
import { type Grey, patchAt } from './grey-pyramid';
import { quantile } from './surface';
import { type Warp, warped } from './warp';

export const PATCH_SIDE = 9;
/** In levels a pixel, along a patch's plainest direction. Under this there is only noise. */
const LEAST_SLOPE = 1.2;

/** A patch of the table that can be found again. `at` is in pixels of the first frame. */
export interface Landmark {
  at: Point;
  /** With a mean of 0 and a length of 1, so that light does not matter. */
  patch: Float32Array;
}

export function normalised(patch: Float32Array): Float32Array {
  const mean = patch.reduce((sum, value) => sum + value, 0) / patch.length;
  const length = Math.sqrt(patch.reduce((sum, value) => sum + (value - mean) ** 2, 0)) || 1;
  return patch.map((value) => (value - mean) / length);
}

/** Shi and Tomasi's measure of a corner. A straight edge scores nothing, since it can slide along itself. */
function slopeAt({ width, height, values }: Grey, x: number, y: number): number {
  if (x < 8 || y < 8 || x >= width - 8 || y >= height - 8) return 0;
  let xx = 0;
  let xy = 0;
  let yy = 0;
  for (let row = y - 2; row <= y + 2; row++) {
    for (let read = row * width + x - 2, end = read + 5; read < end; read++) {
      const across = values[read + 1]! - values[read - 1]!;
      const down = values[read + width]! - values[read - width]!;
      xx += across * across;
      xy += across * down;
      yy += down * down;
    }
  }
  return Math.sqrt(Math.max(0, xx + yy - Math.sqrt((xx - yy) ** 2 + 4 * xy * xy)) / 200);
}

/** A sensor's grain differs from pixel to pixel, and will not be there in the next frame. */
function isGrain(patch: Float32Array): boolean {
  let alike = 0;
  for (let own = 0; own < patch.length - PATCH_SIDE; own++)
    alike += patch[own]! * (patch[own + 1]! + patch[own + PATCH_SIDE]!);
  return alike / 2 < 0.35;
}

/** The best corner in each square of a grid over the table. `worth` is from 0 to 1, and steers the choice off the figures. */
export function pickLandmarks(
  grey: Grey,
  warp: Warp,
  squares: number,
  worth: (at: Point) => number,
): Landmark[] {
  const { middle, radius } = warp;
  const side = Math.max((2.1 * radius) / squares, 7 * grey.step);
  const count = Math.ceil((2.1 * radius) / side);
  const tries = Math.min(10, Math.round(side / grey.step / 1.5));
  const picked: (Landmark & { slope: number })[] = [];
  for (let square = 0; square < count * count; square++) {
    const left = middle.x + ((square % count) - count / 2) * side;
    const top = middle.y + (Math.floor(square / count) - count / 2) * side;
    let best = { at: middle, slope: 0, score: 0 };
    for (let tried = 0; tried < tries * tries; tried++) {
      const at = {
        x: (Math.floor((left + ((tried % tries) * side) / tries) / grey.step) + 0.5) * grey.step,
        y: (Math.floor((top + (Math.floor(tried / tries) * side) / tries) / grey.step) + 0.5) * grey.step,
      };
      const share = worth(at);
      if (share === 0) continue;
      const { x, y } = warped(warp, at);
      const slope = slopeAt(grey, Math.floor(x / grey.step), Math.floor(y / grey.step));
      if (slope >= LEAST_SLOPE && slope * share > best.score) best = { at, slope, score: slope * share };
    }
    const patch = best.score > 0 && patchAt(grey, warp, best.at, PATCH_SIDE);
    if (patch && !isGrain(normalised(patch)))
      picked.push({ at: best.at, patch: normalised(patch), slope: best.slope });
  }
  const slopes = picked.map(({ slope }) => slope);
  const least = quantile(slopes, 0.9) / 8;
  return picked.filter(({ slope }) => slope >= least).map(({ at, patch }) => ({ at, patch }));
}

/** The correlation, from -1 to 1, of a landmark's patch with the square whose top left is at `start`. */
export function likeness(patch: Float32Array, values: Float32Array, width: number, start: number): number {
  let product = 0;
  let sum = 0;
  let squares = 0;
  for (let row = 0, own = 0; row < PATCH_SIDE; row++) {
    for (let read = start + row * width, end = read + PATCH_SIDE; read < end; read++) {
      const value = values[read]!;
      product += value * patch[own++]!;
      sum += value;
      squares += value * value;
    }
  }
  return product / Math.sqrt(squares - (sum * sum) / patch.length + 1);
}

const SEARCH = 3;
const SEARCHED_SIDE = PATCH_SIDE + 2 * SEARCH;
/** Where each pixel of a patch lies in the square that is searched. */
const READS = Uint16Array.from(
  { length: PATCH_SIDE ** 2 },
  (_, own) => Math.floor(own / PATCH_SIDE) * SEARCHED_SIDE + (own % PATCH_SIDE),
);
const LEAST_LIKENESS = 0.65;

/** Where the frame has a landmark, if near where the warp expects it. */
export function findLandmark({ at, patch }: Landmark, grey: Grey, warp: Warp): Point | 'missing' | 'outside' {
  const [side, span] = [SEARCHED_SIDE, 2 * SEARCH + 1];
  const around = patchAt(grey, warp, at, side);
  if (!around) return 'outside';
  const scores = new Float32Array(span * span);
  let best = (span * span - 1) / 2;
  // A landmark is nearly always where it was, and is then spared the rest of the search.
  for (const reach of [1, SEARCH]) {
    for (let row = SEARCH - reach; row <= SEARCH + reach; row++) {
      for (let column = SEARCH - reach; column <= SEARCH + reach; column++)
        scores[row * span + column] = likeness(patch, around, side, row * side + column);
    }
    for (let place = 0; place < scores.length; place++) if (scores[place]! > scores[best]!) best = place;
    if (best === (span * span - 1) / 2 && scores[best]! > 0.85) break;
  }
  const [x, y] = [(best % span) - SEARCH, Math.floor(best / span) - SEARCH];
  if (scores[best]! < LEAST_LIKENESS || Math.abs(x) === SEARCH || Math.abs(y) === SEARCH) return 'missing';
  const rest = remainingShift(patch, around, side, (y + SEARCH) * side + x + SEARCH);
  return warped(warp, { x: at.x + (x + rest.x) * grey.step, y: at.y + (y + rest.y) * grey.step });
}

/** One step of Lucas and Kanade's method, for the part of a pixel that a search leaves. */
function remainingShift(patch: Float32Array, around: Float32Array, side: number, start: number): Point {
  let mean = 0;
  let gain = 0;
  for (let own = 0; own < patch.length; own++) {
    mean += around[start + READS[own]!]! / patch.length;
    gain += around[start + READS[own]!]! * patch[own]!;
  }
  let [xx, xy, yy, xe, ye] = [1e-3, 0, 1e-3, 0, 0];
  for (let own = 0; own < patch.length; own++) {
    const read = start + READS[own]!;
    const across = (around[read + 1]! - around[read - 1]!) / 2;
    const down = (around[read + side]! - around[read - side]!) / 2;
    const error = mean + gain * patch[own]! - around[read]!;
    xx += across * across;
    xy += across * down;
    yy += down * down;
    xe += across * error;
    ye += down * error;
  }
  const determinant = xx * yy - xy * xy;
  const within = (shift: number): number => Math.max(-1, Math.min(1, shift / determinant));
  return { x: within(yy * xe - xy * ye), y: within(xx * ye - xy * xe) };
}
