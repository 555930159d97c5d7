import { lensOf } from '../geometry/lens';
import { mapCorners } from '../geometry/perspective';
import type { Point } from '../geometry/point';
import type { Calibration } from '../pictures/calibration';
import type { PixelSize } from '../pictures/straighten';
import { cross, dot, poseOf } from './pose';

/** The corners are in pixels of the full frame, as the lens shows them. */
export type CameraSetup = Calibration;

export interface CameraModel {
  /** Where the frame shows a spot on the table, or a point that far above it. */
  toPixel(spot: Point, heightInches?: number): Point;
  /** The spot under the point that a pixel shows, if that point is so far above the table. */
  toTable(pixel: Point, heightInches?: number): Point;
  /** The root of the pixels in a square inch there. */
  pixelsPerInch(spot: Point): number;
  /** The spot under the camera, and its height. Everything tall leans away from here. */
  eye: Point & { heightInches: number };
  focalPixels: number;
}

/** Keeps a point that is level with the lens, or behind it, far outside the frame. */
const LEAST_DEPTH = 1e-3;
const SMALL_STEP_INCHES = 0.01;

/** Takes a few milliseconds, so keep the model for as long as the corners hold. */
export function cameraModel(setup: CameraSetup, frame: PixelSize): CameraModel {
  const lens = lensOf(frame, setup.bend);
  const corners = mapCorners(setup.corners, lens.unbent);
  const { across, down, up, origin, focalPixels } = poseOf({ ...setup, corners }, frame);

  function toPixel({ x, y }: Point, height = 0): Point {
    const depth = Math.max(LEAST_DEPTH, across[2] * x + down[2] * y + up[2] * height + origin[2]);
    return lens.bent({
      x: (across[0] * x + down[0] * y + up[0] * height + origin[0]) / depth,
      y: (across[1] * x + down[1] * y + up[1] * height + origin[1]) / depth,
    });
  }

  function toTable(pixel: Point, height = 0): Point {
    const { x, y } = lens.unbent(pixel);
    const depth = up[2] * height + origin[2];
    const a = across[0] - x * across[2];
    const b = down[0] - x * down[2];
    const c = x * depth - up[0] * height - origin[0];
    const d = across[1] - y * across[2];
    const e = down[1] - y * down[2];
    const f = y * depth - up[1] * height - origin[1];
    return { x: (c * e - b * f) / (a * e - b * d), y: (a * f - c * d) / (a * e - b * d) };
  }

  function pixelsPerInch(spot: Point): number {
    const at = toPixel(spot);
    const right = toPixel({ x: spot.x + SMALL_STEP_INCHES, y: spot.y });
    const below = toPixel({ x: spot.x, y: spot.y + SMALL_STEP_INCHES });
    const area = (right.x - at.x) * (below.y - at.y) - (right.y - at.y) * (below.x - at.x);
    return Math.sqrt(Math.abs(area)) / SMALL_STEP_INCHES;
  }

  // The eye is the one point that is seen along no direction: Cramer's rule finds it.
  const volume = -dot(across, cross(down, up));
  const eye = {
    x: dot(origin, cross(down, up)) / volume,
    y: dot(across, cross(origin, up)) / volume,
    heightInches: dot(across, cross(down, origin)) / volume,
  };
  return { toPixel, toTable, pixelsPerInch, eye, focalPixels };
}
