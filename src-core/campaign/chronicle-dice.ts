import { rollDie } from '../engine/dice';
import type { Referee } from '../engine/game';

export interface Rolled<Result> {
  result: Result;
  /** "D6: 4". */
  roll: string;
}

export function rollForFace(
  referee: Referee,
  sides: number,
  purpose: string,
  working: string,
): Rolled<number> {
  const face = rollDie(referee, { sides, purpose, working });
  return { result: face, roll: `D${sides}: ${face}` };
}

/** Rolls a die that has a face for every row. */
export function rollOnTable<Row extends { name: string }>(
  referee: Referee,
  rows: readonly Row[],
  purpose: string,
): Rolled<Row> {
  const working = rows.map(({ name }, index) => `${index + 1} ${name}`).join(' · ');
  const { result: face, roll } = rollForFace(referee, rows.length, purpose, working);
  return { result: rows[face - 1] ?? referee.refuse(`The table has no row ${face}.`), roll };
}
