import type { Bounds } from './bounds';
import { distanceBetween, type Point, pointAlong } from './point';
import { legsOf, type Segment } from './polygon';

/** Liang and Barsky's method. An end that is inside comes back as the same object. */
function clippedSegment([from, to]: Segment, { minX, minY, maxX, maxY }: Bounds): Segment | null {
  let [enters, leaves] = [0, 1];
  for (const [axis, least, most] of [
    ['x', minX, maxX],
    ['y', minY, maxY],
  ] as const) {
    const run = to[axis] - from[axis];
    if (run === 0) {
      if (from[axis] < least || from[axis] > most) return null;
      continue;
    }
    const shares = [(least - from[axis]) / run, (most - from[axis]) / run];
    enters = Math.max(enters, Math.min(...shares));
    leaves = Math.min(leaves, Math.max(...shares));
  }
  if (!(enters < leaves)) return null;
  return [enters > 0 ? pointAlong(from, to, enters) : from, leaves < 1 ? pointAlong(from, to, leaves) : to];
}

/** The parts of an open line that lie within a box or along its edge. */
export function clippedLines(line: readonly Point[], bounds: Bounds): Point[][] {
  const parts: Point[][] = [];
  for (const leg of legsOf(line)) {
    const segment = clippedSegment(leg, bounds);
    if (!segment || distanceBetween(...segment) === 0) continue;
    const last = parts.at(-1);
    if (last?.at(-1) === segment[0]) last.push(segment[1]);
    else parts.push([...segment]);
  }
  return parts;
}
