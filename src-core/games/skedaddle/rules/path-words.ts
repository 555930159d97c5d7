import type { Referee } from '../../../engine/game';
import { listed } from '../../../words';
import { formatInches, formatLimit, toTenth } from '../../../geometry/inches';
import type { Route } from '../../../table/paths';

/** What makes a path cost more than its length: "+2.0″ for difficult ground". */
export function extrasOf({ difficultInches, climbInches }: Route): string[] {
  return [
    ...(toTenth(difficultInches) > 0 ? [`+${formatInches(difficultInches)} for difficult ground`] : []),
    ...(toTenth(climbInches) > 0 ? [`+${formatInches(climbInches)} for climbing`] : []),
  ];
}

export function barrierWarnings({ barriers }: Route): string[] {
  return barriers.length > 0 ? [`Crosses ${listed(barriers.map(({ name }) => name))}`] : [];
}

export function footingOf(elevationInches: number): string {
  return elevationInches > 0 ? `stands ${formatLimit(elevationInches)} up` : 'is on the ground';
}

export function tellRoute(referee: Referee, name: string, route: Route, warnings: readonly string[]): void {
  const { groundInches, climbs, endElevationInches } = route;
  const extras = extrasOf(route);
  if (extras.length > 0) referee.tell(`That is ${formatInches(groundInches)}, ${listed(extras)}.`);
  if (climbs.length > 0) referee.tell(`${name} ${footingOf(endElevationInches)}.`);
  for (const warning of warnings) referee.tell(`⚠ ${warning}.`);
}
