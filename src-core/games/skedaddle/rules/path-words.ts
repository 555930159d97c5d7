import type { Referee } from '../../../engine/game';
import { listed } from '../../../words';
import type { Route } from '../../../table/paths';
import { mention, tell } from '../events/tell';
import { extrasOf } from '../events/route-words';
import type { Figure } from '../state/battle-state';

export function barrierWarnings({ barriers }: Route): string[] {
  return barriers.length > 0 ? [`Crosses ${listed(barriers.map(({ name }) => name))}`] : [];
}

export function tellRoute(referee: Referee, figure: Figure, route: Route, warnings: readonly string[]): void {
  const { groundInches, difficultInches, climbInches, climbs, endElevationInches } = route;
  const actor = mention(figure);
  if (extrasOf(route).length > 0)
    tell(referee, { kind: 'hard-going', actor, groundInches, difficultInches, climbInches });
  if (climbs.length > 0) tell(referee, { kind: 'footing', actor, elevationInches: endElevationInches });
  for (const warning of warnings) tell(referee, { kind: 'route-warning', actor, warning });
}
