import { distanceBetween, type Point, stepToward } from '../geometry/point';
import { clamp } from '../numbers';
import type { PixelSize } from '../pictures/straighten';
import type { CameraModel } from './camera-model';

/** A camera in the pixels of a view. */
export type ViewCamera = Pick<CameraModel, 'toPixel' | 'toTable'> & PixelSize;

export interface Pose {
  /** The middle of the base, or of the whole figure when it lies. */
  at: Point;
  baseInches: number;
  heightInches: number;
  /** The bearing from feet to head of a figure that is laid down. */
  lyingDegrees?: number;
}

/** One pixel that a piece may cover. No two miniatures share an outline, so all is a matter of chance. */
export interface Speck {
  x: number;
  y: number;
  /** The chance that it shows the base, and that it shows the body. */
  base: number;
  body: number;
  /** From 0 at the feet to 1 at the head. */
  up: number;
  /** From 0 on top of the base to 1 on its rim. */
  out: number;
}

const BASE_THICKNESS = 0.1;
const LEAST_CHANCE = 0.03;

function ramp(value: number, full: number, none: number): number {
  return clamp((none - value) / (none - full), 0, 1);
}

function shareAlong(x: number, y: number, axis: Point): number {
  return clamp((x * axis.x + y * axis.y) / (axis.x ** 2 + axis.y ** 2 + 1e-9), 0, 1);
}

/** Where a point above the table seems to lie on it, from `origin`. */
function seeming(camera: ViewCamera, origin: Point, spot: Point, height: number): Point {
  const { x, y } = camera.toTable(camera.toPixel(spot, height));
  return { x: x - origin.x, y: y - origin.y };
}

/** The pixels of a disc with a body on it, which leans away from the camera. Some may lie outside the view. */
export function silhouetteOf(camera: ViewCamera, pose: Pose): Speck[] {
  const { at, baseInches, heightInches, lyingDegrees } = pose;
  const radius = baseInches / 2;
  const isLying = lyingDegrees !== undefined;
  const rim = seeming(camera, at, at, Math.min(heightInches, BASE_THICKNESS * baseInches));
  const feet = isLying ? seeming(camera, at, stepToward(at, lyingDegrees, -heightInches / 2), radius) : rim;
  const head = isLying
    ? seeming(camera, at, stepToward(at, lyingDegrees, heightInches * 0.38), radius / 2)
    : seeming(camera, at, at, heightInches * 0.9);
  const axis = { x: head.x - feet.x, y: head.y - feet.y };
  const isUpright = ramp(Math.hypot(axis.x, axis.y), radius * 1.2, radius * 0.2);
  const [along, across] = [0, 90].map((turn) =>
    stepToward({ x: 0, y: 0 }, (lyingDegrees ?? 0) + turn, radius),
  ) as [Point, Point];
  const rise = seeming(camera, at, at, radius);

  const centre = camera.toPixel(at);
  const [east, south] = [camera.toPixel({ x: at.x + 1, y: at.y }), camera.toPixel({ x: at.x, y: at.y + 1 })];
  const [a, b, c, d] = [east.x - centre.x, south.x - centre.x, east.y - centre.y, south.y - centre.y];
  const area = a * d - b * c;
  const blur = Math.max(0.08 * radius, 0.8 / Math.sqrt(Math.abs(area)));
  const ends = [{ x: 0, y: 0 }, feet, head].map(({ x, y }) => ({
    x: centre.x + a * x + b * y,
    y: centre.y + c * x + d * y,
  }));
  const [reachX, reachY] = [Math.hypot(a, b) * radius * 1.3, Math.hypot(c, d) * radius * 1.3];
  const left = Math.max(-camera.width, Math.floor(Math.min(...ends.map(({ x }) => x)) - reachX));
  const right = Math.min(2 * camera.width, Math.max(...ends.map(({ x }) => x)) + reachX);
  const top = Math.max(-camera.height, Math.floor(Math.min(...ends.map(({ y }) => y)) - reachY));
  const bottom = Math.min(2 * camera.height, Math.max(...ends.map(({ y }) => y)) + reachY);

  function fromBase(x: number, y: number): number {
    if (!isLying) {
      const share = shareAlong(x, y, rim);
      return Math.sqrt((x - rim.x * share) ** 2 + (y - rim.y * share) ** 2);
    }
    // The base stands on its edge: an ellipse, never thinner than the base is thick.
    const [u, v] = [x - feet.x, y - feet.y];
    const [xx, xy, yy] = [
      across.x ** 2 + rise.x ** 2 + 0.06 * along.x ** 2,
      across.x * across.y + rise.x * rise.y + 0.06 * along.x * along.y,
      across.y ** 2 + rise.y ** 2 + 0.06 * along.y ** 2,
    ];
    return radius * Math.sqrt((yy * u * u - 2 * xy * u * v + xx * v * v) / (xx * yy - xy * xy));
  }

  const specks: Speck[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const [dx, dy] = [x + 0.5 - centre.x, y + 0.5 - centre.y];
      const [u, v] = [(d * dx - b * dy) / area, (a * dy - c * dx) / area];
      const share = shareAlong(u - feet.x, v - feet.y, axis);
      const fromAxis =
        Math.sqrt((u - feet.x - axis.x * share) ** 2 + (v - feet.y - axis.y * share) ** 2) / radius;
      const body = 0.72 * ramp(fromAxis, 0.25, 0.7) + 0.18 * ramp(fromAxis, 0.6, 1.15);
      const base = (1 - body) * 0.95 * ramp(fromBase(u, v), radius - blur, radius + blur);
      // From straight above, the hat is in the middle and all else around it.
      const up = isUpright * share + (1 - isUpright) * ramp(fromAxis, 0.2, 0.6);
      const out = isLying
        ? 0.5
        : 1 - ramp(Math.sqrt((u - rim.x) ** 2 + (v - rim.y) ** 2), 0.7 * radius, 0.95 * radius);
      if (base + body >= LEAST_CHANCE) specks.push({ x, y, base, body, up, out });
    }
  }
  return specks;
}

/** The place of a pixel in a view's maps, or -1 outside the view. */
export function indexIn({ width, height }: PixelSize, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x;
}

/** For each pixel, the chance that one of the pieces covers it. */
export function coverOf(size: PixelSize, silhouettes: readonly Speck[][]): Map<number, number> {
  const cover = new Map<number, number>();
  for (const specks of silhouettes) {
    for (const { x, y, base, body } of specks) {
      const index = indexIn(size, x, y);
      if (index >= 0) cover.set(index, Math.max(cover.get(index) ?? 0, base + body));
    }
  }
  return cover;
}

/** Whether two poses are too close for two pieces, allowing for bases that are smaller than stated. */
export function collide(one: Pose, other: Pose): boolean {
  return distanceBetween(one.at, other.at) < 0.33 * (one.baseInches + other.baseInches);
}
