import { toTenth } from '../../../geometry/inches';
import { asDistance, asLimit, type Phrase, phrase } from '../../../geometry/phrase';

/** What makes a path cost more than its length: "+2.0″ for difficult ground". */
export function extrasOf({
  difficultInches,
  climbInches,
}: {
  difficultInches: number;
  climbInches: number;
}): Phrase[] {
  return [
    ...(toTenth(difficultInches) > 0 ? [phrase`+${asDistance(difficultInches)} for difficult ground`] : []),
    ...(toTenth(climbInches) > 0 ? [phrase`+${asDistance(climbInches)} for climbing`] : []),
  ];
}

export function footingOf(elevationInches: number): Phrase {
  return elevationInches > 0 ? phrase`stands ${asLimit(elevationInches)} up` : 'is on the ground';
}
