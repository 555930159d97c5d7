import { expect, test } from 'vitest';
import { framing } from '../../../src-renderer/table/framing';

const table = { widthInches: 40, heightInches: 20 };
const room = { x: 0, y: 0, width: 400, height: 200 };

test('a frame closes in no more than twice, and stays on the table', () => {
  expect(framing(table, room, [{ x: 39, y: 1 }])).toEqual({ pixelsPerInch: 20, origin: { x: -400, y: 0 } });
});

test('spots at both ends show the whole table', () => {
  const spots = [1, 39].map((x) => ({ x, y: 5 }));
  expect(framing(table, room, spots)).toEqual({ pixelsPerInch: 10, origin: { x: 0, y: 0 } });
});
