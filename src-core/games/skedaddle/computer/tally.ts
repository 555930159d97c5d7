import type { Table } from '../../../table/table';
import { clamp } from '../../../numbers';
import type { BattleRecord } from './battle-record';

export interface CharacterTally {
  side: number;
  place: number;
  name: string;
  /** Those that it took part in. */
  games: number;
  died: number;
  fled: number;
  kills: number;
}

/** Square cells over the table, row by row from its north-west corner. */
export interface FallGrid {
  cellInches: number;
  columns: number;
  rows: number;
  counts: number[];
}

/** Whole-number sums over any number of battles, so its size is bounded and tallies merge in any order. */
export interface BattleTally {
  games: number;
  /** By side. Allies each count the win. */
  wins: number[];
  /** Stalls included. */
  draws: number;
  stalls: number;
  /** Won by whichever side attacked. */
  attackerWins: number;
  refusals: number;
  /** How many battles lasted each number of turns, from 0. */
  lengths: number[];
  /** By side, summed as `pointsByObjective` gives them. */
  points: number[][];
  /** In order of side, place and name. */
  characters: CharacterTally[];
  falls: FallGrid;
}

/** Cells are an inch wide until the table's longer side would have more than this. */
const MOST_CELLS_ACROSS = 72;

export function emptyTally(sides: number, table: Pick<Table, 'widthInches' | 'heightInches'>): BattleTally {
  const cellInches = Math.ceil(Math.max(table.widthInches, table.heightInches) / MOST_CELLS_ACROSS);
  const columns = Math.ceil(table.widthInches / cellInches);
  const rows = Math.ceil(table.heightInches / cellInches);
  return {
    ...{ games: 0, draws: 0, stalls: 0, attackerWins: 0, refusals: 0 },
    wins: Array<number>(sides).fill(0),
    lengths: [],
    points: Array.from({ length: sides }, () => []),
    characters: [],
    falls: { cellInches, columns, rows, counts: Array<number>(columns * rows).fill(0) },
  };
}

function addAt(counts: number[], index: number, amount: number): void {
  while (counts.length <= index) counts.push(0);
  counts[index] = (counts[index] ?? 0) + amount;
}

function addEach(counts: number[], amounts: readonly number[] = []): void {
  amounts.forEach((amount, index) => addAt(counts, index, amount));
}

function inOrder(one: CharacterTally, other: CharacterTally): number {
  const byName = Number(one.name > other.name) - Number(one.name < other.name);
  return one.side - other.side || one.place - other.place || byName;
}

function addCharacter({ characters }: BattleTally, more: CharacterTally): void {
  const known = characters.find((character) => inOrder(character, more) === 0);
  if (known) for (const count of ['games', 'died', 'fled', 'kills'] as const) known[count] += more[count];
  else {
    characters.push({ ...more });
    characters.sort(inOrder);
  }
}

export function addRecord(tally: BattleTally, record: BattleRecord): void {
  const { winners, attacker } = record;
  tally.games++;
  for (const side of winners) addAt(tally.wins, side, 1);
  if (winners.length === 0) tally.draws++;
  if (record.stalled) tally.stalls++;
  if (attacker !== null && winners.includes(attacker)) tally.attackerWins++;
  tally.refusals += record.refusals.length;
  addAt(tally.lengths, record.turns, 1);
  tally.points.forEach((points, side) => addEach(points, record.points[side]));
  const { cellInches, columns, rows, counts } = tally.falls;
  const cell = (inches: number, cells: number): number =>
    clamp(Math.floor(inches / cellInches), 0, cells - 1);
  for (const { status, fellAt, ...who } of record.fates) {
    addCharacter(tally, {
      ...who,
      games: 1,
      died: Number(status === 'dead'),
      fled: Number(status === 'fled'),
    });
    if (fellAt) addAt(counts, cell(fellAt.y, rows) * columns + cell(fellAt.x, columns), 1);
  }
}

/** Adds a tally of the same match-up to the first. */
export function addTally(tally: BattleTally, more: BattleTally): void {
  for (const count of ['games', 'draws', 'stalls', 'attackerWins', 'refusals'] as const)
    tally[count] += more[count];
  addEach(tally.wins, more.wins);
  addEach(tally.lengths, more.lengths);
  tally.points.forEach((points, side) => addEach(points, more.points[side]));
  for (const character of more.characters) addCharacter(tally, character);
  addEach(tally.falls.counts, more.falls.counts);
}

export interface Share {
  share: number;
  low: number;
  high: number;
}

const Z_95 = 1.96;

/** With Wilson's 95% interval, which holds for few games and for shares near 0 or 1. */
export function shareOf(count: number, outOf: number): Share {
  if (outOf === 0) return { share: 0, low: 0, high: 1 };
  const [share, spread] = [count / outOf, Z_95 ** 2 / outOf];
  const middle = (share + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4) / (1 + spread);
  return { share, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}
