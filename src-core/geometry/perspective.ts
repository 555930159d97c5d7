import { distanceBetween, type Point } from './point';

/** A rectangle as a picture shows it: clockwise from the corner that will be its top left. */
export type Corners = readonly [Point, Point, Point, Point];

export type Edge = readonly [Point, Point];

/** Takes (u, v) to ((a·u + b·v + c) / w, (d·u + e·v + f) / w), where w is g·u + h·v + 1. */
export type Perspective = Readonly<Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h', number>>;

export type CornerFault = 'together' | 'in-line' | 'crossed' | 'dented' | 'mirrored';

/** Closer than this to a straight line, a slip of one pixel moves the far side by inches. */
const LEAST_BEND_DEGREES = 3;
const LEAST_SIDE_SHARE = 0.02;

/** The same corners, such that the straightened picture turns a quarter clockwise. */
export function turnedRight([topLeft, topRight, bottomRight, bottomLeft]: Corners): Corners {
  return [bottomLeft, topLeft, topRight, bottomRight];
}

/** Top, right, bottom and left. */
export function edgesOf([p, q, r, s]: Corners): Edge[] {
  return [
    [p, q],
    [q, r],
    [r, s],
    [s, p],
  ];
}

/** In the order of `edgesOf`. */
export function sideLengths([p, q, r, s]: Corners): [number, number, number, number] {
  return [distanceBetween(p, q), distanceBetween(q, r), distanceBetween(r, s), distanceBetween(s, p)];
}

/** The sine of the turn made at `at`, positive if clockwise on screen. */
function bend(from: Point, at: Point, to: Point): number {
  const cross = (at.x - from.x) * (to.y - at.y) - (at.y - from.y) * (to.x - at.x);
  return cross / (distanceBetween(from, at) * distanceBetween(at, to));
}

/** Why no camera could have seen a rectangle so, or null if one could. */
export function cornerFault(corners: Corners): CornerFault | null {
  const sides = sideLengths(corners);
  if (Math.min(...sides) <= LEAST_SIDE_SHARE * Math.max(...sides)) return 'together';
  const [p, q, r, s] = corners;
  const bends = [bend(s, p, q), bend(p, q, r), bend(q, r, s), bend(r, s, p)];
  if (bends.some((sine) => Math.abs(sine) < Math.sin((LEAST_BEND_DEGREES * Math.PI) / 180))) return 'in-line';
  const clockwise = bends.filter((sine) => sine > 0).length;
  if (clockwise === 4) return null;
  if (clockwise === 0) return 'mirrored';
  return clockwise === 2 ? 'crossed' : 'dented';
}

/** The perspective that takes the unit square onto some faultless corners. */
export function perspectiveOnto([p, q, r, s]: Corners): Perspective {
  const skew = { x: p.x - q.x + r.x - s.x, y: p.y - q.y + r.y - s.y };
  const right = { x: q.x - r.x, y: q.y - r.y };
  const bottom = { x: s.x - r.x, y: s.y - r.y };
  const determinant = right.x * bottom.y - bottom.x * right.y;
  const g = (skew.x * bottom.y - bottom.x * skew.y) / determinant;
  const h = (right.x * skew.y - skew.x * right.y) / determinant;
  return {
    a: q.x - p.x + g * q.x,
    b: s.x - p.x + h * s.x,
    c: p.x,
    d: q.y - p.y + g * q.y,
    e: s.y - p.y + h * s.y,
    f: p.y,
    g,
    h,
  };
}

/** Where the picture shows a spot that is given in shares of the rectangle's width and depth. */
export function project({ a, b, c, d, e, f, g, h }: Perspective, { x: u, y: v }: Point): Point {
  const w = g * u + h * v + 1;
  return { x: (a * u + b * v + c) / w, y: (d * u + e * v + f) / w };
}

/** The rectangle's true width over its depth, if a pinhole camera of this focal length was aimed at `middle`. */
export function trueShape(corners: Corners, middle: Point, focalPixels: number): number {
  const { a, b, d, e, g, h } = perspectiveOnto(corners);
  const width = Math.hypot(a - middle.x * g, d - middle.y * g, focalPixels * g);
  const depth = Math.hypot(b - middle.x * h, e - middle.y * h, focalPixels * h);
  return width / depth;
}

export function mapCorners([p, q, r, s]: Corners, move: (corner: Point, index: number) => Point): Corners {
  return [move(p, 0), move(q, 1), move(r, 2), move(s, 3)];
}
