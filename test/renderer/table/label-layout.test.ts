import fc from 'fast-check';
import { expect, it } from 'vitest';
import { placeLabels } from '../../../src-renderer/table/label-layout';
import { spotsAlong, spotsAround } from '../../../src-renderer/table/label-spots';
import { boxAround, overlapArea } from '../../../src-core/geometry/box';

const view = { x: 0, y: 0, width: 400, height: 300 };
const size = { width: 60, height: 16 };
const baseAt = (x: number, y: number) => boxAround({ x, y }, { width: 20, height: 20 });
const namesOf = (bases: (typeof view)[], essential = false) =>
  bases.map((base) => ({ ...size, essential, spots: spotsAround(base, size) }));

it('puts a name above its figure, or below at the top of the view', () => {
  const bases = [baseAt(100, 100), baseAt(300, 12)];
  expect(placeLabels(namesOf(bases), bases, view).map(({ box }) => box.y)).toEqual([73, 23]);
});

it('names all of six figures in a huddle', () => {
  const bases = [180, 200, 220].flatMap((x) => [baseAt(x, 140), baseAt(x, 160)]);
  expect(placeLabels(namesOf(bases), bases, view)).toHaveLength(6);
});

it('never lets a name cover a figure or another name', () => {
  const crowds = fc.array(fc.tuple(fc.nat(200), fc.nat(150)), { minLength: 2, maxLength: 20 });
  fc.assert(
    fc.property(crowds, (crowd) => {
      const bases = crowd.map(([x, y]) => baseAt(x, y));
      const boxes = placeLabels(namesOf(bases), bases, view).map(({ box }) => box);
      const clashes = boxes.filter((box) =>
        [...boxes, ...bases].some((other) => other !== box && overlapArea(box, other) > 0.01),
      );
      expect(boxes).not.toHaveLength(0);
      expect(clashes).toEqual([]);
    }),
    { seed: 3, numRuns: 60 },
  );
});

it('shows only an essential label where there is no room', () => {
  expect(placeLabels(namesOf([baseAt(100, 100)]), [view], view)).toHaveLength(0);
  expect(placeLabels(namesOf([baseAt(100, 100)], true), [view], view)).toHaveLength(1);
});

it('puts a reading on a long line and beside a short one', () => {
  const [onLong] = spotsAlong({ x: 0, y: 50 }, { x: 200, y: 50 }, size);
  const [byShort] = spotsAlong({ x: 90, y: 50 }, { x: 110, y: 50 }, size);
  expect([onLong, byShort]).toEqual([
    { x: 100, y: 50 },
    { x: 100, y: 37 },
  ]);
});
