import { formatInches, formatLimit } from '../../src-core/geometry/inches';
import { inUnits, type Units } from '../../src-core/geometry/units';
import { preference, rememberPreference } from './preferences';

const STORAGE_KEY = 'units';

const stored = (): Units => (preference(STORAGE_KEY) === 'centimetres' ? 'centimetres' : 'inches');

let chosen = $state(stored());

// A second window follows the first.
window.addEventListener('storage', () => (chosen = stored()));

export function chosenUnits(): Units {
  return chosen;
}

export function chooseUnits(units: Units): void {
  chosen = units;
  rememberPreference(STORAGE_KEY, units);
}

/** A label or sentence from the rules, with its distances in the player's units. */
export function inChosenUnits(text: string): string {
  return inUnits(text, chosen);
}

/** A measurement: 6.0″ or 15.2 cm. */
export function showDistance(inches: number): string {
  return inChosenUnits(formatInches(inches));
}

/** A limit or a size: 6″ or 15.2 cm. */
export function showLimit(inches: number): string {
  return inChosenUnits(formatLimit(inches));
}
