import { clamp } from '../numbers';
import { distanceBetween, type Point, pointAlong } from './point';

export type Segment = readonly [Point, Point];

export function edgesOf(polygon: readonly Point[]): Segment[] {
  return polygon.map((point, index) => [point, polygon[(index + 1) % polygon.length] ?? point]);
}

export function contains(polygon: readonly Point[], { x, y }: Point): boolean {
  let isInside = false;
  polygon.forEach((from, index) => {
    const to = polygon[(index + 1) % polygon.length] ?? from;
    if (from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y))
      isInside = !isInside;
  });
  return isInside;
}

export function nearestOnSegment([from, to]: Segment, point: Point): Point {
  const [runX, runY] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * runX + (point.y - from.y) * runY) / (runX * runX + runY * runY || 1);
  return pointAlong(from, to, clamp(share, 0, 1));
}

/** Zero inside the polygon. */
export function distanceToPolygon(polygon: readonly Point[], point: Point): number {
  if (contains(polygon, point)) return 0;
  return Math.min(...edgesOf(polygon).map((edge) => distanceBetween(nearestOnSegment(edge, point), point)));
}

export function legsOf(points: readonly Point[]): Segment[] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to]);
}

/** On screen, where y runs down. */
export function runsClockwise(outline: readonly Point[]): boolean {
  return edgesOf(outline).reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0) > 0;
}
