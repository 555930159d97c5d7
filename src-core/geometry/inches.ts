/** The rules judge the same tenth that the ruler shows, so 6.0″ on screen is never out of a 6″ range. */
export function toTenth(inches: number): number {
  // The nudge keeps 6.05 from rounding by the luck of its binary form.
  return Math.round(inches * 10 + 1e-7) / 10;
}

/** A measurement: 6.0″. */
export function formatInches(inches: number): string {
  return `${toTenth(inches).toFixed(1)}″`;
}

/** A limit from the rules: 6″. */
export function formatLimit(inches: number): string {
  return `${toTenth(inches)}″`;
}
