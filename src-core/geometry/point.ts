import { z } from 'zod';

/** In inches from the table's top left corner, with y downward. */
export const pointSchema = z.object({ x: z.number(), y: z.number() });

export type Point = z.infer<typeof pointSchema>;

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

export function distanceBetween(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function pathLength(path: readonly Point[]): number {
  return path.reduce((total, point, index) => total + distanceBetween(path[index - 1] ?? point, point), 0);
}

/** Clockwise on screen, from the x axis. */
export function bearingDegrees(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function stepToward(from: Point, degrees: number, inches: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: from.x + Math.cos(radians) * inches, y: from.y + Math.sin(radians) * inches };
}

/** Turns a point clockwise on screen about the origin. */
export function turned({ x, y }: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A share of 0 is the start, and 1 the end. */
export function pointAlong(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
