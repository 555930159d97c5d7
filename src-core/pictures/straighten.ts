import { lensOf } from '../geometry/lens';
import { type Corners, mapCorners, perspectiveOnto, project } from '../geometry/perspective';

export interface PixelSize {
  width: number;
  height: number;
}

/** Red, green, blue and alpha, row by row, as in a canvas's `ImageData`. */
export interface Pixels extends PixelSize {
  data: Uint8ClampedArray;
}

/**
 * Fills `target` with what lies between the corners, and leaves alone whatever falls outside the picture.
 * The corners are in pixels of `whole`, of which `source` may be a smaller copy.
 */
export function straighten(
  source: Pixels,
  whole: PixelSize,
  corners: Corners,
  target: Pixels,
  bend = 0,
): void {
  const lens = lensOf(whole, bend);
  const perspective = perspectiveOnto(mapCorners(corners, lens.unbent));
  const { width, height, data: from } = source;
  const { data: to } = target;
  const [shrinkX, shrinkY] = [width / whole.width, height / whole.height];
  for (let row = 0, written = 0; row < target.height; row++) {
    for (let column = 0; column < target.width; column++, written += 4) {
      const ideal = project(perspective, {
        x: (column + 0.5) / target.width,
        y: (row + 0.5) / target.height,
      });
      const seen = bend === 0 ? ideal : lens.bent(ideal);
      if (seen.x < 0 || seen.y < 0 || seen.x > whole.width || seen.y > whole.height) continue;
      // A pixel's colour belongs to its middle, half a pixel in.
      const x = Math.max(0, seen.x * shrinkX - 0.5);
      const y = Math.max(0, seen.y * shrinkY - 0.5);
      const left = Math.floor(x);
      const top = Math.floor(y);
      const toRight = left + 1 < width ? 4 : 0;
      const toBelow = top + 1 < height ? 4 * width : 0;
      const across = x - left;
      const down = y - top;
      for (let channel = 0, read = 4 * (top * width + left); channel < 4; channel++, read++) {
        const upper = (from[read] ?? 0) * (1 - across) + (from[read + toRight] ?? 0) * across;
        const lower =
          (from[read + toBelow] ?? 0) * (1 - across) + (from[read + toBelow + toRight] ?? 0) * across;
        to[written + channel] = upper * (1 - down) + lower * down;
      }
    }
  }
}
