import { toTenth } from '../../../geometry/inches';
import { distanceBetween, pathLength, type Point, pointAlong } from '../../../geometry/point';
import { legsOf } from '../../../geometry/polygon';
import { type Course, costInches, type Route } from '../../../table/paths';
import { type Ground, reachableGround } from '../../../table/reachable-ground';
import { shortestRoute } from '../../../table/shortest-route';
import { roofAt } from '../../../table/terrain-roofs';
import { groundCostsOf, routeOf } from '../rules/walking';
import type { Battle, Figure } from '../state/battle-state';
import { baseOf, keptOnTable } from '../state/pieces';
import { allowanceOf, moveInchesOf, planMove } from './movement';

const HALVINGS = 12;
/** A way round is looked for up to this many times the allowance, so that a long one reads "too far". */
const FARTHEST_DETOUR = 3;

/** The waypoints of a path's first inches, by the tape. */
function cutAt(points: readonly Point[], inches: number): Point[] {
  const kept: Point[] = [];
  let left = inches;
  for (const [from, to] of legsOf(points)) {
    const length = distanceBetween(from, to);
    if (left <= length) return [...kept, pointAlong(from, to, left / length)];
    kept.push(to);
    left -= length;
  }
  return kept;
}

/** The waypoints of as much of a route as some inches pay for. */
export function waypointsWithin(
  battle: Battle,
  figure: Figure,
  route: Route,
  inches: number,
  roof?: boolean,
): Point[] {
  let [short, long] = [0, pathLength(route.points)];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (short + long) / 2;
    const tried = routeOf(battle, figure, cutAt(route.points, middle), roof);
    if (tried.groundInches + tried.difficultInches + tried.climbInches <= inches) short = middle;
    else long = middle;
  }
  return cutAt(route.points, short);
}

/** Where the last whole Move within some inches ends, or 0 if none does. */
function lastStopInches(battle: Battle, figure: Figure, inches: number): number {
  const { nextInches, totalInches } = allowanceOf(battle, figure);
  const stride = moveInchesOf(battle, figure);
  if (inches <= nextInches || stride === 0) return 0;
  return Math.min(
    totalInches,
    toTenth(nextInches + (Math.ceil((inches - nextInches) / stride - 1e-9) - 1) * stride),
  );
}

/** A path that goes only a little past the end of a Move is cut there, so that a slip costs no action. */
export function stoppedAtMoveEnd(
  battle: Battle,
  figure: Figure,
  waypoints: Point[],
  roof?: boolean,
): Point[] {
  const route = routeOf(battle, figure, waypoints, roof);
  const stopInches = lastStopInches(battle, figure, costInches(route));
  const overInches = toTenth(costInches(route) - stopInches);
  // With only a sliver of a Move left, twice as far is clearly past it.
  if (overInches >= Math.min(battle.rules.settings.moveSlipInches.value, stopInches)) return waypoints;

  const stopped = waypointsWithin(battle, figure, route, stopInches, roof);
  const plan = planMove(battle, figure, stopped, roof);
  const isAsMeant =
    plan.route.endElevationInches === route.endElevationInches &&
    plan.objections.every((objection) => objection === null);
  return isAsMeant ? stopped : waypoints;
}

/** The shortest way to each spot in turn. It is straight where there is none, and for a figure that is up. */
export function routedThrough(battle: Battle, figure: Figure, spots: readonly Point[]): Point[] {
  if (figure.elevationInches > 0) return [...spots];
  const { table } = battle;
  const [base, costs] = [baseOf(battle, figure.id), groundCostsOf(battle)];
  const withinInches = FARTHEST_DETOUR * allowanceOf(battle, figure).totalInches;
  return legsOf([figure.position, ...spots.map((spot) => keptOnTable(table, spot))]).flatMap(
    ([centre, to]) => {
      const corners = shortestRoute(table, costs, { ...base, centre }, to, withinInches)?.points.slice(1, -1);
      return [...(corners ?? []), to];
    },
  );
}

/** The waypoints to the very spot. The last leg to a roof is straight, and climbs where it meets the wall. */
export function routedTo(battle: Battle, figure: Figure, spot: Point, { corners, roof }: Course): Point[] {
  return roof && roofAt(battle.table, spot)
    ? [...routedThrough(battle, figure, corners), spot]
    : routedThrough(battle, figure, [...corners, spot]);
}

/** The waypoints that a click on a spot means. */
export function waypointsTo(battle: Battle, figure: Figure, spot: Point, course: Course): Point[] {
  return stoppedAtMoveEnd(battle, figure, routedTo(battle, figure, spot, course), course.roof);
}

/** The ground within the next Move and, if that is more, within all that the figure has left. None from a roof. */
export function groundInReach(battle: Battle, figure: Figure): Ground[] {
  if (figure.elevationInches > 0) return [];
  const { nextInches, totalInches } = allowanceOf(battle, figure);
  const lengths = [...new Set([nextInches, totalInches])];
  return reachableGround(battle.table, groundCostsOf(battle), baseOf(battle, figure.id), lengths);
}
