/** Lengths are stored and judged in inches. Units change only how they are shown and typed. */
export type Units = 'inches' | 'centimetres';

const PER_INCH: Record<Units, number> = { inches: 1, centimetres: 2.54 };

export const UNIT_MARKS: Record<Units, string> = { inches: '″', centimetres: '\u00a0cm' };

export function toExactUnits(inches: number, units: Units): number {
  return inches * PER_INCH[units];
}

/** To a hundredth, for a field. */
export function toUnits(inches: number, units: Units): number {
  return Math.round(toExactUnits(inches, units) * 100) / 100;
}

export function toInches(amount: number, units: Units): number {
  return Math.round((amount / PER_INCH[units]) * 1e6) / 1e6;
}
