import type { Point } from '../geometry/point';
import type { Pixels, PixelSize } from '../pictures/straighten';
import { type Warp, warped } from './warp';

/** A frame's brightness, reduced so that one pixel spans `step` of the frame's. */
export interface Grey extends PixelSize {
  step: number;
  values: Float32Array;
}

function greyOf(frame: Pixels, step: number): Grey {
  const [width, height] = [Math.floor(frame.width / step), Math.floor(frame.height / step)];
  const values = new Float32Array(width * height);
  const { data } = frame;
  const share = 1 / (4 * step * step);
  for (let y = 0; y < height * step; y++) {
    let read = 4 * y * frame.width;
    for (let written = Math.floor(y / step) * width, end = written + width; written < end; written++) {
      let sum = 0;
      for (let taken = 0; taken < step; taken++, read += 4)
        sum += data[read]! + 2 * data[read + 1]! + data[read + 2]!;
      values[written]! += sum * share;
    }
  }
  return { width, height, step, values };
}

/** Weights of 1, 3, 3, 1 each way, so that a fine grid does not turn into a coarse pattern. */
function halved(from: Grey): Grey {
  const [width, height] = [from.width >> 1, from.height >> 1];
  const values = new Float32Array(width * height);
  const line = new Float32Array(from.width);
  const source = from.values;
  for (let y = 0; y < height; y++) {
    const above = Math.max(0, 2 * y - 1) * from.width;
    const upper = 2 * y * from.width;
    const lower = upper + from.width;
    const below = Math.min(from.height - 1, 2 * y + 2) * from.width;
    for (let x = 0; x < from.width; x++)
      line[x] = source[above + x]! + 3 * (source[upper + x]! + source[lower + x]!) + source[below + x]!;
    for (let x = 0; x < width; x++) {
      const outer = line[Math.max(0, 2 * x - 1)]! + line[Math.min(from.width - 1, 2 * x + 2)]!;
      values[y * width + x] = (outer + 3 * (line[2 * x]! + line[2 * x + 1]!)) / 64;
    }
  }
  return { width, height, step: 2 * from.step, values };
}

/** Finest first. A table that is `extent` pixels long is at most 900 in the finest, and at most 112 in the coarsest. */
export function greyPyramid(frame: Pixels, extent: number): Grey[] {
  let level = greyOf(frame, 2 ** Math.max(0, Math.ceil(Math.log2(extent / 900))));
  const levels = [level];
  while (extent / level.step > 112) levels.push((level = halved(level)));
  return levels;
}

/** The square of `side` pixels that the first frame had around `at`, or null if any of it is out of the frame. */
export function patchAt(grey: Grey, warp: Warp, at: Point, side: number): Float32Array | null {
  const { width, height, step, values } = grey;
  const middle = warped(warp, at);
  const right = warped(warp, { x: at.x + 1, y: at.y });
  const down = warped(warp, { x: at.x, y: at.y + 1 });
  const patch = new Float32Array(side * side);
  const half = (side - 1) / 2;
  for (let row = -half, written = 0; row <= half; row++) {
    for (let column = -half; column <= half; column++) {
      const x = middle.x / step - 0.5 + column * (right.x - middle.x) + row * (down.x - middle.x);
      const y = middle.y / step - 0.5 + column * (right.y - middle.y) + row * (down.y - middle.y);
      if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) return null;
      const read = (y | 0) * width + (x | 0);
      const across = x - (x | 0);
      const below = y - (y | 0);
      const upper = values[read]! + (values[read + 1]! - values[read]!) * across;
      const lower = values[read + width]! + (values[read + width + 1]! - values[read + width]!) * across;
      patch[written++] = upper + (lower - upper) * below;
    }
  }
  return patch;
}
