import { toExactUnits, UNIT_MARKS, type Units } from './units';

/** The rules judge the same tenth that the ruler shows, so 6.0″ on screen is never out of a 6″ range. */
export function toTenth(inches: number): number {
  // The nudge keeps 6.05 from rounding by the luck of its binary form.
  return Math.round(inches * 10 + 1e-7) / 10;
}

/**
 * A measurement: 6.0″ or 15.2 cm.
 * Converting the very tenth that was judged means that 15.2 cm on screen is never out of a 15.2 cm range.
 */
export function formatInches(inches: number, units: Units = 'inches'): string {
  return `${toTenth(toExactUnits(toTenth(inches), units)).toFixed(1)}${UNIT_MARKS[units]}`;
}

/** A limit from the rules: 6″ or 15.2 cm. */
export function formatLimit(inches: number, units: Units = 'inches'): string {
  return units === 'inches' ? `${toTenth(inches)}″` : formatInches(inches, units);
}

/**
 * As a tape is read, and never nothing: 5½″ or 13.5 cm.
 * Centimetres round down, since the rules' limits fall between their marks.
 */
export function formatTaped(inches: number, units: Units = 'inches'): string {
  const exact = toExactUnits(inches, units) * 2;
  const halves = Math.max(1, units === 'inches' ? Math.round(exact) : Math.floor(exact + 1e-7));
  if (units !== 'inches') return `${halves / 2}${UNIT_MARKS[units]}`;
  return `${Math.floor(halves / 2) || ''}${halves % 2 === 1 ? '½' : ''}″`;
}
