import { type Point, pointAlong } from '../../../../src-core/geometry/point';
import { edgesOf } from '../../../../src-core/geometry/polygon';
import { FULL_TURN } from '../pen';

export interface Disc extends Point {
  radius: number;
}

export type Slab = readonly [x: number, y: number, width: number, depth: number];

export function lines(runs: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const run of runs) run.forEach(({ x, y }, index) => (index ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}

export function polygons(outlines: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const outline of outlines) {
    outline.forEach(({ x, y }, index) => (index ? path.lineTo(x, y) : path.moveTo(x, y)));
    path.closePath();
  }
  return path;
}

/** Each corner is eased by at most `easeInches`, so that the shape stays true to what the rules measure. */
export function eased(outline: readonly Point[], easeInches: number): Path2D {
  const path = new Path2D();
  const edges = edgesOf(outline);
  const near = (corner: Point, other: Point): Point =>
    pointAlong(corner, other, Math.min(0.5, easeInches / Math.hypot(other.x - corner.x, other.y - corner.y)));
  edges.forEach(([corner, next], index) => {
    const [enter, leave] = [near(corner, edges.at(index - 1)?.[0] ?? corner), near(corner, next)];
    path.lineTo(enter.x, enter.y);
    path.quadraticCurveTo(corner.x, corner.y, leave.x, leave.y);
  });
  path.closePath();
  return path;
}

export function discs(all: readonly Disc[]): Path2D {
  const path = new Path2D();
  for (const { x, y, radius } of all) {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, FULL_TURN);
  }
  return path;
}

/** About the piece's centre. */
export function oval(width: number, depth: number): Path2D {
  const path = new Path2D();
  path.ellipse(0, 0, width / 2, depth / 2, 0, 0, FULL_TURN);
  return path;
}

/** Rectangles, each about its centre. */
export function slabs(all: readonly Slab[], corner = 0): Path2D {
  const path = new Path2D();
  for (const [x, y, width, depth] of all) path.roundRect(x - width / 2, y - depth / 2, width, depth, corner);
  return path;
}

export function slab(width: number, depth: number, corner = 0): Path2D {
  return slabs([[0, 0, width, depth]], corner);
}

export function moved({ x, y }: Point, by: Point, times = 1): Point {
  return { x: x + by.x * times, y: y + by.y * times };
}

/** The middles of `count` equal parts of a length, about its own middle. */
export function spread(length: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => length * ((index + 0.5) / count - 0.5));
}

/** The joints between those parts. */
export function joints(length: number, count: number): number[] {
  return Array.from({ length: count - 1 }, (_, index) => length * ((index + 1) / count - 0.5));
}

export function partsOf(length: number, partLength: number): number {
  return Math.max(1, Math.round(length / partLength));
}
