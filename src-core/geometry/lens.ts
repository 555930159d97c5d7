import type { Point } from './point';

/**
 * Radial distortion about the picture's middle, by the division model: what is seen at radius r belongs at
 * r / (1 − bend·r²), with the picture's corner at r = 1. A wide lens bows edges outwards, and its bend is positive.
 */
export interface Lens {
  /** Where a lens with no distortion would have shown this pixel. */
  unbent(pixel: Point): Point;
  /** The reverse. */
  bent(ideal: Point): Point;
}

/** From a zoom lens's pincushion to an action camera's barrel. */
export const LEAST_BEND = -0.15;
export const MOST_BEND = 0.6;

/** Far outside the picture the model folds over; this keeps such points finite, and outside. */
const LEAST_DIVISOR = 0.05;

export function lensOf({ width, height }: { width: number; height: number }, bend = 0): Lens {
  const [middleX, middleY] = [width / 2, height / 2];
  const perSquarePixel = bend / (middleX * middleX + middleY * middleY);
  return {
    unbent(pixel) {
      const x = pixel.x - middleX;
      const y = pixel.y - middleY;
      const scale = 1 / Math.max(LEAST_DIVISOR, 1 - perSquarePixel * (x * x + y * y));
      return { x: middleX + x * scale, y: middleY + y * scale };
    },
    bent(ideal) {
      const x = ideal.x - middleX;
      const y = ideal.y - middleY;
      const scale = 2 / (1 + Math.sqrt(Math.max(0, 1 + 4 * perSquarePixel * (x * x + y * y))));
      return { x: middleX + x * scale, y: middleY + y * scale };
    },
  };
}
