import type { Base } from '../geometry/base';
import { distanceBetween, type Point } from '../geometry/point';
import { type GroundCosts, type Route, walkRoute } from './paths';
import { RouteSearch } from './route-search';
import type { Table } from './table';

/** Most routes are nearly straight, and a search that allows only this much more has far fewer bends to try. */
const USUAL_DETOUR_INCHES = 4;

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
  const search = (inches: number): Point[] | null =>
    new RouteSearch(table, costs, base, inches, to).waypoints();
  const usualInches = distanceBetween(base.centre, to) + USUAL_DETOUR_INCHES;
  const waypoints = (usualInches < withinInches ? search(usualInches) : null) ?? search(withinInches);
  const route =
    waypoints && walkRoute(table, costs, { position: base.centre, elevationInches: 0 }, waypoints);
  return route?.barriers.length === 0 ? route : null;
}
