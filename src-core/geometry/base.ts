import { outOfFrame } from './frame';
import { bearingDegrees, distanceBetween, type Point, stepToward, turned } from './point';
import { nearestOnSegment, type Segment } from './polygon';

/** A miniature's round or oval base. Its length lies along its facing; a bare point has no size. */
export interface Base {
  centre: Point;
  lengthInches: number;
  widthInches: number;
  facingDegrees: number;
}

export function roundBase(centre: Point, diameterInches: number): Base {
  return { centre, lengthInches: diameterInches, widthInches: diameterInches, facingDegrees: 0 };
}

/** The point of the base's edge that lies farthest in a direction. */
export function farthestPoint(base: Base, degrees: number): Point {
  const direction = stepToward({ x: 0, y: 0 }, degrees - base.facingDegrees, 1);
  const [along, across] = [base.lengthInches / 2, base.widthInches / 2];
  const reach = Math.hypot(along * direction.x, across * direction.y);
  if (reach === 0) return base.centre;
  const local = { x: (along * along * direction.x) / reach, y: (across * across * direction.y) / reach };
  return outOfFrame({ centre: base.centre, rotationDegrees: base.facingDegrees }, local);
}

export interface Gap {
  inches: number;
  /** The nearest points of the two edges. */
  from: Point;
  to: Point;
}

function clearanceAlong(first: Base, second: Base, degrees: number): Gap {
  const from = farthestPoint(first, degrees);
  const to = farthestPoint(second, degrees + 180);
  return { inches: turned({ x: to.x - from.x, y: to.y - from.y }, -degrees).x, from, to };
}

const SCAN_STEPS = 24;
const NARROWING_ROUNDS = 24;

const RADIANS_A_DEGREE = Math.PI / 180;

/** How far a base's edge reaches from its centre, measured along a direction. */
function reachAlong(base: Base, degrees: number): number {
  if (isRound(base)) return base.widthInches / 2;
  const cosine = Math.cos((degrees - base.facingDegrees) * RADIANS_A_DEGREE);
  const { lengthInches, widthInches } = base;
  return Math.sqrt(widthInches ** 2 + (lengthInches ** 2 - widthInches ** 2) * cosine * cosine) / 2;
}

// The gap between convex shapes is their greatest clearance along any direction.
function widestClearance(first: Base, second: Base, bearing: number): Gap {
  const apart = distanceBetween(first.centre, second.centre);
  let [best, most] = [bearing, -Infinity];
  const consider = (degrees: number): void => {
    const inches =
      apart * Math.cos((degrees - bearing) * RADIANS_A_DEGREE) -
      reachAlong(first, degrees) -
      reachAlong(second, degrees);
    if (inches <= most) return;
    best = degrees;
    most = inches;
  };
  consider(bearing);
  for (let index = 1; index < SCAN_STEPS; index++) consider(bearing - 90 + (180 * index) / SCAN_STEPS);
  for (let round = 0, spread = 90 / SCAN_STEPS; round < NARROWING_ROUNDS; round++, spread /= 2) {
    const middle = best;
    consider(middle - spread);
    consider(middle + spread);
  }
  return clearanceAlong(first, second, best);
}

export function isRound(base: Base): boolean {
  return base.lengthInches === base.widthInches;
}

/** Edge to edge, and never negative. */
export function gapBetween(first: Base, second: Base): Gap {
  const bearing = bearingDegrees(first.centre, second.centre);
  const gap =
    isRound(first) && isRound(second)
      ? clearanceAlong(first, second, bearing)
      : widestClearance(first, second, bearing);
  return { ...gap, inches: Math.max(0, gap.inches) };
}

/** The gap's width alone, which for round bases is much quicker to find than its ends. */
export function gapInches(first: Base, second: Base): number {
  if (!isRound(first) || !isRound(second)) return gapBetween(first, second).inches;
  return Math.max(0, distanceBetween(first.centre, second.centre) - radiusOf(first) - radiusOf(second));
}

const HAIR_INCHES = 1e-9;

/** Whether they touch or overlap. The circles round and within the bases settle most cases. */
export function haveNoGap(first: Base, second: Base): boolean {
  const apart = distanceBetween(first.centre, second.centre);
  if (apart > radiusOf(first) + radiusOf(second) + HAIR_INCHES) return false;
  const inner = (base: Base): number => Math.min(base.lengthInches, base.widthInches) / 2;
  return apart < inner(first) + inner(second) - HAIR_INCHES || gapBetween(first, second).inches === 0;
}

/** Where the mover's centre stops when it goes straight at the target until the bases touch. */
export function contactPoint(mover: Base, target: Base): Point {
  const bearing = bearingDegrees(mover.centre, target.centre);
  let [clear, touching] = [0, distanceBetween(mover.centre, target.centre)];
  while (touching - clear > 1e-6) {
    const middle = (clear + touching) / 2;
    const centre = stepToward(mover.centre, bearing, middle);
    if (haveNoGap({ ...mover, centre }, target)) touching = middle;
    else clear = middle;
  }
  return stepToward(mover.centre, bearing, clear);
}

const OUTLINE_STEPS = 120;

/** The closed line that lies a set distance outside a base's edge. Around an oval it is not an ellipse. */
export function outlineAround(base: Base, inches: number): Point[] {
  return Array.from({ length: OUTLINE_STEPS }, (_, index) => {
    const degrees = (360 * index) / OUTLINE_STEPS;
    return stepToward(farthestPoint(base, degrees), degrees, inches);
  });
}

export function radiusOf({ lengthInches, widthInches }: Base): number {
  return Math.max(lengthInches, widthInches) / 2;
}

export function inchesToSegment(base: Base, segment: Segment): number {
  const foot = nearestOnSegment(segment, base.centre);
  if (isRound(base)) return Math.max(0, distanceBetween(base.centre, foot) - base.widthInches / 2);
  // An oval is nearest to a line where it reaches farthest across the line's direction.
  const degrees = bearingDegrees(...segment);
  const feet = [90, -90].map((turn) => nearestOnSegment(segment, farthestPoint(base, degrees + turn)));
  return Math.min(...[foot, ...feet].map((point) => gapBetween(base, roundBase(point, 0)).inches));
}
