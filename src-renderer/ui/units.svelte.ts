import { formatInches, formatLimit } from '../../src-core/geometry/inches';
import type { Units } from '../../src-core/geometry/units';
import { preference, rememberPreference } from './preferences';
import { type Phrase, phraseText } from '../../src-core/geometry/phrase';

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

export function showPhrase(words: Phrase): string {
  return phraseText(words, chosen);
}

/** A measurement: 6.0″ or 15.2 cm. */
export function showDistance(inches: number): string {
  return formatInches(inches, chosen);
}

/** A limit or a size: 6″ or 15.2 cm. */
export function showLimit(inches: number): string {
  return formatLimit(inches, chosen);
}
