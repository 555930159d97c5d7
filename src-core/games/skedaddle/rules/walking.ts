import { undrafted } from '../../../engine/drafts';
import type { Point } from '../../../geometry/point';
import { type GroundCosts, type Route, walkRoute } from '../../../table/paths';
import type { Battle, Figure } from '../state/battle-state';

export function groundCostsOf(battle: Battle): GroundCosts {
  const { climbCost, difficultGroundCost, difficultLineInches } = undrafted(battle.rules.settings);
  return {
    climbCost: climbCost.value,
    difficultGroundCost: difficultGroundCost.value,
    difficultLineInches: difficultLineInches.value,
  };
}

/** A figure's way through some waypoints, at this battle's prices for hard going. */
export function routeOf(battle: Battle, figure: Figure, waypoints: readonly Point[], roof?: boolean): Route {
  return walkRoute(battle.table, groundCostsOf(battle), figure, waypoints, roof);
}

export function whyNotRidden({ name, horseId }: Figure, { climbs }: Route): string | null {
  return horseId !== null && climbs.some(({ isSheer }) => isSheer) ? `${name} must dismount to climb.` : null;
}
