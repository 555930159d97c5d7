import { type Base, contactPoint, farthestPoint, gapBetween } from '../../../geometry/base';
import { bearingDegrees, distanceBetween, type Point, stepToward } from '../../../geometry/point';
import type { Battle, Figure } from '../state/battle-state';
import { occupantOf } from './movement';
import { isWalledOff, type Route } from '../../../table/paths';
import { routeOf } from '../rules/walking';
import { baseOf, keptOnTable } from '../state/pieces';
import { roofAt } from '../../../table/terrain-roofs';

/** How a charger gets into base contact. */
export interface Approach {
  end: Base;
  route: Route;
  /** False where the target is hemmed in on every side. */
  hasRoom: boolean;
}

const STEP_DEGREES = 5;

/** Each place round the target where the mover would touch it and face it, the straightest first. */
function* contactsAround(mover: Base, target: Base): Generator<Base> {
  const nearSide = mover.facingDegrees + 180;
  for (let swing = STEP_DEGREES; swing <= 180; swing += STEP_DEGREES) {
    for (const degrees of [nearSide + swing, nearSide - swing]) {
      const centre = stepToward(farthestPoint(target, degrees), degrees, mover.lengthInches / 2);
      yield { ...mover, centre, facingDegrees: ((degrees + 720) % 360) - 180 };
    }
  }
}

function canStand(battle: Battle, figure: Figure, target: Figure, end: Base): boolean {
  const { table } = battle;
  const { position, elevationInches } = target;
  return (
    distanceBetween(end.centre, keptOnTable(table, end.centre)) < 1e-3 &&
    !isWalledOff(table, [end.centre, position], elevationInches) &&
    (!mustClimb(battle, target) || roofAt(table, end.centre) !== undefined) &&
    !occupantOf(battle, figure, end, mustClimb(battle, target) ? elevationInches : 0)
  );
}

/** Someone on a crate can be fought from the ground. */
function mustClimb(battle: Battle, target: Figure): boolean {
  return target.elevationInches > battle.rules.settings.contactRiseInches.value;
}

/** Straight at the target from the last corner, or round to the nearest free place on its base. */
export function approachOf(
  battle: Battle,
  figure: Figure,
  target: Figure,
  waypoints: readonly Point[] = [],
): Approach {
  const corners = waypoints.map((point) => keptOnTable(battle.table, point));
  const [start, targetBase] = [baseOf(battle, figure.id), baseOf(battle, target.id)];
  const centre = corners.at(-1) ?? start.centre;
  const mover = { ...start, centre, facingDegrees: Math.round(bearingDegrees(centre, target.position)) };
  const straight = { ...mover, centre: contactPoint(mover, targetBase) };
  const isFree = (place: Base): boolean => canStand(battle, figure, target, place);
  const free = isFree(straight) ? straight : [...contactsAround(mover, targetBase)].find(isFree);
  const end = free ?? straight;
  const route = routeOf(battle, figure, [...corners, end.centre], mustClimb(battle, target));
  // Like any range, the last leg is the gap between the bases, which for an oval is not what its centre travels.
  const gapInches = gapBetween(corners.length > 0 ? mover : start, targetBase).inches;
  route.groundInches += gapInches - distanceBetween(centre, straight.centre);
  return { end, route, hasRoom: free !== undefined };
}
