import type { Point } from '../geometry/point';
import { type Surface, surfaceAt } from './surface';

/**
 * Where each pixel of the first frame has gone since, as a cubic across the table.
 * For a bump, that is as good as a perspective, and it also absorbs the lens's distortion.
 */
export interface Warp {
  middle: Point;
  /** Half the table's longer extent in the frame. */
  radius: number;
  x: Surface;
  y: Surface;
}

export function warped({ middle, radius, x, y }: Warp, pixel: Point): Point {
  const [u, v] = [(pixel.x - middle.x) / radius, (pixel.y - middle.y) / radius];
  return { x: pixel.x + surfaceAt(x, u, v), y: pixel.y + surfaceAt(y, u, v) };
}

/** The most by which two warps disagree about any of these pixels. */
export function warpGap(one: Warp, other: Warp, pixels: readonly Point[]): number {
  return Math.max(
    ...pixels.map((pixel) => {
      const [here, there] = [warped(one, pixel), warped(other, pixel)];
      return Math.hypot(here.x - there.x, here.y - there.y);
    }),
  );
}
