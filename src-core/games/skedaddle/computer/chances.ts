import { sumOf } from '../../../numbers';
import { alliancesOf } from '../state/alliances';
import type { MatchUp } from './match-up';
import type { BattleTally } from './tally';

/** Enough for a margin of 5 points. */
export const FORECAST_GAMES = 400;
/** How far from an equal share of the decided battles still counts as even. */
export const EVEN_WITHIN = 0.05;

/** The places of the sides that win or lose together. */
export type Camp = number[];

export function campsOf({ sides }: MatchUp): Camp[] {
  if ('drawn' in sides) return [[0], [1]];
  const parties = sides.map(({ allianceId }, place) => ({ id: String(place), place, allianceId }));
  return alliancesOf(parties).map((allies) => allies.map(({ place }) => place));
}

/** Allies each count every win, so the first speaks for all. */
export function winsOf({ wins }: BattleTally, [first = 0]: Camp): number {
  return wins[first] ?? 0;
}

/** How far the camp furthest from an equal share of the decided battles is from it. With none decided, as far as can be. */
export function unevenness(tally: BattleTally, camps: readonly Camp[]): number {
  const decided = sumOf(camps, (camp) => winsOf(tally, camp));
  if (decided === 0) return 1;
  const whole = decided * camps.length;
  return Math.max(...camps.map((camp) => Math.abs(winsOf(tally, camp) * camps.length - decided) / whole));
}

export function isEven(tally: BattleTally, camps: readonly Camp[]): boolean {
  return unevenness(tally, camps) <= EVEN_WITHIN;
}
