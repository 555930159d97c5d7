import { expect, test } from 'vitest';
import { outlineOf, wallSpans } from '../../../src-core/table/terrain';
import { makePiece, shapeThrough } from '../../../src-core/table/terrain-kinds';

test('a 2″ door in the middle of an 8″ wall line leaves 3″ of wall on each side', () => {
  const wall = makePiece({
    id: 'wall',
    kind: 'wall-line',
    ...shapeThrough([
      { x: 2, y: 5 },
      { x: 10, y: 5 },
    ]),
    openings: [{ kind: 'door', edge: 0, share: 0.5, widthInches: 2, open: false }],
  });
  expect(wallSpans(wall).map(({ segment: [from, to], opening }) => [from.x, to.x, opening?.kind])).toEqual([
    [2, 5, undefined],
    [5, 7, 'door'],
    [7, 10, undefined],
  ]);
});

test('a traced shape keeps its corners, and stretches with the piece', () => {
  const corners = [
    { x: 1, y: 1 },
    { x: 5, y: 1 },
    { x: 1, y: 3 },
  ];
  const area = makePiece({ id: 'area', kind: 'area', ...shapeThrough(corners) });
  expect(outlineOf(area)).toEqual(corners);
  expect(outlineOf({ ...area, widthInches: 8 }).map(({ x }) => x)).toEqual([-1, 7, -1]);
});
