import { expect, test } from 'vitest';
import {
  charactersOf,
  heatOf,
  lengthsOf,
} from '../../../../../src-core/games/skedaddle/computer/forecast-figures';
import { emptyTally } from '../../../../../src-core/games/skedaddle/computer/tally';

const empty = emptyTally(2, { widthInches: 4, heightInches: 2 });

test('the usual length leaves out the shortest and longest tenths', () => {
  // (1×1 + 2×9 + 3×9 + 6×1) / 20
  expect(lengthsOf({ ...empty, games: 20, lengths: [0, 1, 9, 9, 0, 0, 1] })).toEqual({
    mean: 2.6,
    shortest: 2,
    longest: 3,
  });
});

test('namesakes are added together only in drawn posses', () => {
  const thug = { side: 1, name: 'Thug', games: 5, died: 2, fled: 1, kills: 3 };
  const tally = {
    ...empty,
    characters: [
      { ...thug, side: 0, place: 0 },
      { ...thug, place: 0 },
      { ...thug, place: 1 },
    ],
  };
  expect(charactersOf(tally, 1, false)).toHaveLength(2);
  expect(charactersOf(tally, 1, true)).toMatchObject([{ games: 10, died: 4, fled: 2, kills: 6 }]);
});

test('heat spreads around a fall, and not round the table’s edge', () => {
  const heat = heatOf({ ...empty.falls, counts: [0, 0, 0, 1, 0, 0, 0, 0] });
  expect(heat.map((amount) => Math.round(amount * 36))).toEqual([0, 6, 24, 36, 0, 4, 16, 24]);
  expect(heatOf(empty.falls)).toEqual(Array(8).fill(0));
});
