import { clamp } from '../numbers';
import type { Edge } from './perspective';
import { distanceBetween, type Point, pointAlong } from './point';

type FrameSize = Readonly<Record<'width' | 'height', number>>;

/**
 * Radial distortion about the picture's middle, by the division model: what is seen at radius r belongs at
 * r / (1 − bend·r²), with the picture's corner at r = 1. A wide lens bows edges outwards, and its bend is positive.
 */
export interface Lens {
  /** Where a lens with no distortion would have shown this pixel. */
  unbent: (pixel: Point) => Point;
  /** The reverse. */
  bent: (ideal: Point) => Point;
}

/** From a zoom lens's pincushion to an action camera's barrel. */
export const LEAST_BEND = -0.15;
export const MOST_BEND = 0.6;

/** Far outside the picture the model folds over; this keeps such points finite, and outside. */
const LEAST_DIVISOR = 0.05;

export function lensOf({ width, height }: FrameSize, bend = 0): Lens {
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

/** From the picture's middle, with its corner at a distance of 1. */
function centred({ width, height }: FrameSize, { x, y }: Point): Point {
  const radius = Math.hypot(width, height) / 2;
  return { x: (x - width / 2) / radius, y: (y - height / 2) / radius };
}

function squared({ x, y }: Point): number {
  return x * x + y * y;
}

/** One pixel to the left of the way from one point to another: outwards, for clockwise corners. */
export function outwards(from: Point, to: Point): Point {
  const length = distanceBetween(from, to);
  return { x: (to.y - from.y) / length || 0, y: (from.x - to.x) / length || 0 };
}

/** How many pixels outwards of its chord a straight edge is seen, a share of the way along. It is an arc of a circle. */
export function bowOf(frame: FrameSize, bend: number, [from, to]: Edge, share: number): number {
  const [p, q] = [centred(frame, from), centred(frame, to)];
  const [pDivisor, qDivisor] = [1 - bend * squared(p), 1 - bend * squared(q)];
  // The edge is where a·x + b·y + c·(1 − bend·r²) is 0, which is a quadratic in the bow.
  const a = p.y * qDivisor - q.y * pDivisor;
  const b = q.x * pDivisor - p.x * qDivisor;
  const c = p.x * q.y - q.x * p.y;
  const [at, out] = [pointAlong(p, q, share), outwards(p, q)];
  const constant = a * at.x + b * at.y + c * (1 - bend * squared(at));
  const linear = a * out.x + b * out.y - 2 * c * bend * (at.x * out.x + at.y * out.y);
  const root = Math.sqrt(Math.max(0, linear * linear + 4 * c * bend * constant));
  return (-constant * Math.hypot(frame.width, frame.height)) / (linear + Math.sign(linear) * root) || 0;
}

export function pointOnEdge(frame: FrameSize, bend: number, edge: Edge, share: number): Point {
  const [at, out, bow] = [pointAlong(...edge, share), outwards(...edge), bowOf(frame, bend, edge, share)];
  return { x: at.x + out.x * bow, y: at.y + out.y * bow };
}

/** The bend, within its limits, that takes an edge through a pixel. */
export function bendThrough(frame: FrameSize, [from, to]: Edge, pixel: Point): number {
  const [p, q, r] = [centred(frame, from), centred(frame, to), centred(frame, pixel)];
  const [pq, qr, rp] = [p.x * q.y - p.y * q.x, q.x * r.y - q.y * r.x, r.x * p.y - r.y * p.x];
  const bend = (pq + qr + rp) / (pq * squared(r) + qr * squared(p) + rp * squared(q));
  return clamp(bend || 0, LEAST_BEND, MOST_BEND);
}
