import type { Base } from '../geometry/base';
import type { Point } from '../geometry/point';
import { type GroundCosts, type Route, walkRoute } from './paths';
import { RouteSearch } from './route-search';
import type { Table } from './table';

/**
 * The cheapest way along the ground for a base: round walls, and through the open doors and gaps that it fits.
 * Null if there is none within the length. Give one where it is known, since a hopeless search tries all that it may.
 */
export function shortestRoute(
  table: Table,
  costs: GroundCosts,
  base: Base,
  to: Point,
  withinInches = Infinity,
): Route | null {
  const waypoints = new RouteSearch(table, costs, base, withinInches, to).waypoints();
  const route =
    waypoints && walkRoute(table, costs, { position: base.centre, elevationInches: 0 }, waypoints);
  return route?.barriers.length === 0 ? route : null;
}
