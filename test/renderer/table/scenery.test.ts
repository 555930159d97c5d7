import { describe, expect, it } from 'vitest';
import { contains } from '../../../src-core/geometry/polygon';
import { outlineOf } from '../../../src-core/table/terrain';
import { makePiece, shapeThrough } from '../../../src-core/table/terrain-kinds';
import { piecesInView } from '../../../src-renderer/table/culling';
import { signRoom } from '../../../src-renderer/table/sign-layout';

const building = (fields) => makePiece({ id: 'hall', kind: 'building', centre: { x: 10, y: 10 }, ...fields });

it('paints only pieces that can reach the view, however long or turned', () => {
  // The view shows 20″ to 30″ both ways.
  const view = {
    viewport: { pixelsPerInch: 10, origin: { x: -200, y: -200 } },
    size: { width: 100, height: 100 },
  };
  const terrain = [
    makePiece({ id: 'inside', kind: 'barrel', centre: { x: 25, y: 25 } }),
    makePiece({ id: 'west', kind: 'barrel', centre: { x: 5, y: 25 } }),
    makePiece({ id: 'south', kind: 'barrel', centre: { x: 25, y: 45 } }),
    makePiece({
      id: 'reaching',
      kind: 'rail',
      centre: { x: 25, y: 2 },
      widthInches: 40,
      rotationDegrees: 90,
    }),
  ];
  expect(piecesInView(view, { terrain }).map(({ id }) => id)).toEqual(['inside', 'reaching']);
});

describe('a building’s sign', () => {
  it('lies at the back, away from the figures at the front windows', () => {
    expect(signRoom(building({})).centre.y).toBeLessThan(10);
    expect(signRoom(building({ rotationDegrees: 180 })).centre.y).toBeGreaterThan(10);
  });

  it('is never upside down', () => {
    const tilts = [20, 110, 200, 290].map(
      (rotationDegrees) => signRoom(building({ rotationDegrees })).degrees,
    );
    expect(tilts).toEqual([20, 20, 20, 20]);
  });

  it('stands on end in a long, narrow building', () => {
    const { degrees, lengthInches } = signRoom(building({ widthInches: 2, depthInches: 8 }));
    expect(degrees).toBe(-90);
    expect(lengthInches).toBeCloseTo(8);
  });

  it('stays on the floor of a building whose middle is a yard', () => {
    const corners = [
      [0, 0],
      [3, 0],
      [3, 6],
      [9, 6],
      [9, 0],
      [12, 0],
      [12, 10],
      [0, 10],
    ];
    const piece = building(shapeThrough(corners.map(([x, y]) => ({ x, y }))));
    expect(contains(outlineOf(piece), piece.centre)).toBe(false);
    expect(contains(outlineOf(piece), signRoom(piece).centre)).toBe(true);
  });
});
