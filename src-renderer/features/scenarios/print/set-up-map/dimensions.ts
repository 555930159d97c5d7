import { distanceBetween, type Point, pointAlong } from '../../../../../src-core/geometry/point';
import { distanceToPolygon, edgesOf, type Segment } from '../../../../../src-core/geometry/polygon';
import type { Table } from '../../../../../src-core/table/table';
import type { Entry, Gap } from './entries';

/** More buildings than this would bury the map in arrows. The list still measures them all. */
const MOST_DIMENSIONED = 12;
const SHORTEST_INCHES = 0.05;
const SHARES_OF_A_SIDE = [0.5, 0.3, 0.7, 0.1, 0.9, 0, 1];
const SAMPLES = 24;
const CLEAR_INCHES = 0.3;
/** Parallel arrows nearer than this would read as one. */
const APART_INCHES = 0.8;

/** Where the tape could lie: from the table's edge to the nearest corner, or anywhere along a side square to it. */
function tapesFor(table: Table, { outline }: Entry, { edge, inches }: Gap): Segment[] {
  const axis = edge === 'west' || edge === 'east' ? 'x' : 'y';
  const start = { west: 0, north: 0, east: table.widthInches, south: table.heightInches }[edge];
  const isNearest = (spot: Point): boolean => Math.abs(spot[axis] - start) - inches < 1e-6;
  const alongSides = edgesOf(outline)
    .filter((side) => side.every(isNearest))
    .flatMap((side) => SHARES_OF_A_SIDE.map((share) => pointAlong(...side, share)));
  return [...alongSides, ...outline.filter(isNearest)].map((end) => [{ ...end, [axis]: start }, end]);
}

function passesNear([from, to]: Segment, outline: readonly Point[]): boolean {
  return (['x', 'y'] as const).every(
    (axis) =>
      outline.some((corner) => corner[axis] > Math.min(from[axis], to[axis]) - CLEAR_INCHES) &&
      outline.some((corner) => corner[axis] < Math.max(from[axis], to[axis]) + CLEAR_INCHES),
  );
}

/** Two arrows for each building, from its nearest edges, laid where they cross the least. */
export function dimensionsOf(table: Table, entries: readonly Entry[]): Segment[] {
  const buildings = entries.filter(({ piece }) => piece?.kind === 'building').slice(0, MOST_DIMENSIONED);
  const standing = entries.filter(({ piece }) => piece && piece.heightInches > 0);
  const laid: Segment[] = [];
  const clutter = (tape: Segment, own: Entry): number => {
    const nearby = standing.filter((other) => other !== own && passesNear(tape, other.outline));
    const spots = Array.from({ length: SAMPLES }, (_, step) => pointAlong(...tape, step / SAMPLES));
    const covered = spots.filter((spot) =>
      nearby.some((other) => distanceToPolygon(other.outline, spot) < CLEAR_INCHES),
    );
    const isCrowded = laid.some(([start]) => distanceBetween(start, tape[0]) < APART_INCHES);
    return covered.length + (isCrowded ? SAMPLES : 0);
  };
  for (const building of buildings) {
    for (const gap of [building.across, building.down].filter(({ inches }) => inches >= SHORTEST_INCHES)) {
      const tried = tapesFor(table, building, gap).map((tape) => ({
        tape,
        clutter: clutter(tape, building),
      }));
      const [best] = tried.sort((first, second) => first.clutter - second.clutter);
      if (best) laid.push(best.tape);
    }
  }
  return laid;
}
