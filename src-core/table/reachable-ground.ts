import { contours } from 'd3-contour';
import type { Base } from '../geometry/base';
import type { Point } from '../geometry/point';
import type { GroundCosts } from './paths';
import { crowInches } from './route-obstacles';
import { type Arrival, RouteSearch } from './route-search';
import type { Table } from './table';

/** Closed outlines. A spot is within the ground if it is inside an odd number of them. */
export type Ground = Point[][];

/** Samples from the base out to the longest length. */
const SAMPLES = 48;
/** A way that could save less than this is not priced. */
const WORTHWHILE_INCHES = 0.05;

/** Says what each spot costs to reach, up to a most. Neighbouring spots are quickest, since they mostly share a way. */
function pricer(search: RouteSearch, mostInches: number): (spot: Point) => number {
  const arrivals = search.reached();
  let [likeliest] = arrivals;
  return (spot) => {
    if (!likeliest || search.isInsideSolid(spot)) return mostInches;
    const byWayOf = ({ inches, bend }: Arrival): number => inches + search.legInches(bend.at, spot);
    let least = Math.min(mostInches, byWayOf(likeliest));
    for (const arrival of arrivals) {
      if (arrival.inches + crowInches(arrival.bend.at, spot) > least - WORTHWHILE_INCHES) continue;
      const inches = byWayOf(arrival);
      if (inches >= least) continue;
      least = inches;
      likeliest = arrival;
    }
    return least;
  };
}

/** Where a base's centre can get to along the ground, for each of some lengths. It is true to a 48th of the longest. */
export function reachableGround(
  table: Table,
  costs: GroundCosts,
  base: Base,
  lengthsInches: readonly number[],
): Ground[] {
  const stepInches = Math.max(1, ...lengthsInches) / SAMPLES;
  const middle = SAMPLES + 2;
  const [side, mostInches] = [2 * middle + 1, middle * stepInches];
  const inchesTo = pricer(new RouteSearch(table, costs, base, mostInches), mostInches);
  const spotAt = (column: number, row: number): Point => ({
    x: base.centre.x + (column - middle) * stepInches,
    y: base.centre.y + (row - middle) * stepInches,
  });
  const spareInches = Array.from({ length: side * side }, (_, index) => {
    const spot = spotAt(index % side, Math.floor(index / side));
    const isOnTable =
      spot.x >= 0 && spot.y >= 0 && spot.x <= table.widthInches && spot.y <= table.heightInches;
    return isOnTable && crowInches(base.centre, spot) < mostInches ? mostInches - inchesTo(spot) : 0;
  });
  const tracer = contours().size([side, side]);
  // The tracer puts each sample at the middle of its cell.
  return lengthsInches.map((inches) =>
    tracer
      .contour(spareInches, mostInches - inches)
      .coordinates.flat()
      .map((ring) => ring.map(([column = 0, row = 0]) => spotAt(column - 0.5, row - 0.5))),
  );
}
