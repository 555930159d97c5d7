import { sumOf } from '../../../numbers';
import type { BattleTally, CharacterTally, FallGrid } from './tally';

export interface Lengths {
  mean: number;
  /** Eight battles in ten, or more, last from `shortest` to `longest` turns. */
  shortest: number;
  longest: number;
}

export function lengthsOf({ lengths, games }: BattleTally): Lengths {
  const reaching = (tenths: number): number => {
    let seen = 0;
    return lengths.findIndex((count) => (seen += count) * 10 >= games * tenths);
  };
  const turns = sumOf([...lengths.entries()], ([length, count]) => length * count);
  return { mean: turns / games, shortest: reaching(1), longest: reaching(9) };
}

/** Drawn posses change from game to game, so there a name stands for all who bore it. */
export function charactersOf(tally: BattleTally, side: number, areDrawn: boolean): CharacterTally[] {
  const own = tally.characters.filter((character) => character.side === side);
  if (!areDrawn) return own;
  return [...new Set(own.map(({ name }) => name))].sort().map((name, place) => {
    const namesakes = own.filter((character) => character.name === name);
    const sum = (count: 'games' | 'died' | 'fled' | 'kills'): number => sumOf(namesakes, (one) => one[count]);
    return {
      side,
      place,
      name,
      games: sum('games'),
      died: sum('died'),
      fled: sum('fled'),
      kills: sum('kills'),
    };
  });
}

const SPREAD = [1, 4, 6, 4, 1];

/** For each cell, the falls in and around it, from 0 to 1 at the worst spot. */
export function heatOf({ columns, rows, counts }: FallGrid): number[] {
  const spread = (cells: readonly number[], stride: number, length: number): number[] =>
    cells.map((_, cell) => {
      const along = Math.floor(cell / stride) % length;
      return sumOf([...SPREAD.entries()], ([index, weight]) => {
        const offset = index - 2;
        return along + offset < 0 || along + offset >= length
          ? 0
          : weight * (cells[cell + offset * stride] ?? 0);
      });
    });
  const heat = spread(spread(counts, 1, columns), columns, rows);
  const most = Math.max(1, ...heat);
  return heat.map((amount) => amount / most);
}
