import { expect, test } from 'vitest';
import {
  addRecord,
  addTally,
  emptyTally,
  shareOf,
} from '../../../../../src-core/games/skedaddle/computer/tally';

const TABLE = { widthInches: 3, heightInches: 2 };
const fate = (side, name, status, kills, fellAt = null) => ({ side, place: 0, name, status, kills, fellAt });
const plain = { attacker: 1, stalled: false, refusals: [], points: [[0], [0]] };
const RECORDS = [
  {
    ...{ ...plain, winners: [1], turns: 2, points: [[1], [4]] },
    fates: [fate(0, 'Ann', 'dead', 0, { x: 3, y: 2 }), fate(1, 'Bo', 'standing', 1)],
  },
  {
    ...{ ...plain, winners: [0], turns: 2, points: [[2], [0]] },
    fates: [fate(0, 'Abe', 'away', 0), fate(1, 'Bo', 'fled', 2, { x: 1.5, y: 0.9 })],
  },
  { ...plain, winners: [], turns: 3, stalled: true, refusals: ['no'], fates: [] },
];

function tallyOf(records) {
  const tally = emptyTally(2, TABLE);
  for (const record of records) addRecord(tally, record);
  return tally;
}

test('a tally counts results, lengths, points, fates and where people fell', () => {
  expect(tallyOf(RECORDS)).toEqual({
    ...{ games: 3, wins: [1, 1], draws: 1, stalls: 1, attackerWins: 1, refusals: 1 },
    lengths: [0, 0, 2, 1],
    points: [[3], [4]],
    characters: [
      { side: 0, place: 0, name: 'Abe', games: 1, died: 0, fled: 0, kills: 0 },
      { side: 0, place: 0, name: 'Ann', games: 1, died: 1, fled: 0, kills: 0 },
      { side: 1, place: 0, name: 'Bo', games: 2, died: 0, fled: 1, kills: 3 },
    ],
    falls: { cellInches: 1, columns: 3, rows: 2, counts: [0, 1, 0, 0, 0, 1] },
  });
});

test('tallies merge to the same whole in any order, and the parts are left alone', () => {
  const [whole, parts] = [tallyOf([]), RECORDS.map((record) => tallyOf([record]))];
  for (const part of parts.toReversed()) addTally(whole, part);
  expect(whole).toEqual(tallyOf(RECORDS));
  expect(parts[1]).toEqual(tallyOf([RECORDS[1]]));
});

test('a large table has larger cells', () => {
  const { falls } = emptyTally(2, { widthInches: 240, heightInches: 50 });
  expect(falls).toMatchObject({ cellInches: 4, columns: 60, rows: 13 });
});

test.each([
  [200, 400, 0.451, 0.549],
  [0, 10, 0, 0.278],
  [0, 0, 0, 1],
])('%i of %i has Wilson’s interval', (count, outOf, low, high) => {
  expect(shareOf(count, outOf)).toMatchObject({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});
