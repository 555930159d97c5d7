import { type Point, pointAlong } from './point';
import type { Segment } from './polygon';
import type { Span } from './spans';

/** An upright sheet along a segment. */
interface Upright {
  segment: Segment;
  bottomInches: number;
  topInches: number;
}

/** A level sheet, such as a roof. */
export interface Lid {
  outline: readonly Point[];
  topInches: number;
}

export type Obstacle = Upright | Lid;

/** The heights of a line's two ends. */
export type Slope = readonly [fromInches: number, toInches: number];

export const HAIR = 1e-6;

/** The shares of a sloping line's length over which it is at an obstacle's height. */
export function sharesAtHeightOf(obstacle: Obstacle, [fromInches, toInches]: Slope): Span | null {
  const isUpright = 'segment' in obstacle;
  const top = obstacle.topInches + HAIR;
  const bottom = isUpright ? obstacle.bottomInches - HAIR : top;
  const rise = toInches - fromInches;
  if (Math.abs(rise) < HAIR) return isUpright && fromInches >= bottom && fromInches <= top ? [0, 1] : null;
  const [first, second] = [(bottom - fromInches) / rise, (top - fromInches) / rise];
  const [start, end] = [Math.max(0, Math.min(first, second)), Math.min(1, Math.max(first, second))];
  return start <= end ? [start, end] : null;
}

const WALL_CLEARANCE_INCHES = 0.01;

/** How far an eye can lean toward a spot. A base set down a little across a wall must not see through it. */
export function leanToward(eye: Point, spot: Point, heightInches: number, near: readonly Obstacle[]): Point {
  const [runX, runY] = [spot.x - eye.x, spot.y - eye.y];
  const clearance = WALL_CLEARANCE_INCHES / Math.hypot(runX, runY);
  let reached = 1;
  for (const obstacle of near) {
    if (!('segment' in obstacle)) continue;
    const [from, to] = obstacle.segment;
    const cross = runX * (to.y - from.y) - runY * (to.x - from.x);
    const share = ((from.x - eye.x) * (to.y - from.y) - (from.y - eye.y) * (to.x - from.x)) / cross;
    const alongWall = ((from.x - eye.x) * runY - (from.y - eye.y) * runX) / cross;
    const crosses = share > HAIR && share - clearance < reached && alongWall > -HAIR && alongWall < 1 + HAIR;
    if (crosses && sharesAtHeightOf(obstacle, [heightInches, heightInches]))
      reached = Math.max(0, share - clearance);
  }
  return pointAlong(eye, spot, reached);
}
