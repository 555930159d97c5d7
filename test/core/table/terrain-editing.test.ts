import { describe, expect, test } from 'vitest';
import { outlineOf, terrainPieceSchema } from '../../../src-core/table/terrain';
import { makePiece } from '../../../src-core/table/terrain-kinds';
import { asKind, renumbered } from '../../../src-core/table/terrain-naming';
import { addOpening, moveOpening, spanOf, stretchOpening } from '../../../src-core/table/terrain-openings';
import { pieceAt, piecesWithin, wallAt } from '../../../src-core/table/terrain-picking';
import {
  addCorner,
  moveCorner,
  movedTogether,
  pulled,
  rectangleOn,
  removeCorner,
  resized,
  tracedThrough,
  turnedTogether,
} from '../../../src-core/table/terrain-shaping';

const at = (x, y) => ({ x, y });
const near = (x, y) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3) });
const piece = (kind, x, y, more = {}) =>
  makePiece({ id: `${kind} ${x} ${y}`, kind, centre: at(x, y), ...more });
const TABLE = { widthInches: 48, heightInches: 48 };

/** From (6, 8) to (14, 12). */
const barn = piece('building', 10, 10, { widthInches: 8, depthInches: 4, openings: [] });

describe('a building turned 22.5 degrees', () => {
  // Its axes are (0.92388, 0.38268) and (-0.38268, 0.92388).
  const [jail] = turnedTogether([barn], 22.5);

  test('reloads exactly', () => {
    const reloaded = terrainPieceSchema.parse(JSON.parse(JSON.stringify(jail)));
    expect(reloaded).toEqual({ ...barn, rotationDegrees: 22.5 });
    expect(outlineOf(reloaded)[0]).toEqual(near(7.0698, 6.6215));
  });

  test('is picked by its turned outline, not by its old one or its bounding box', () => {
    expect(pieceAt([jail], at(12.8, 13), 0)).toBe(jail);
    expect(pieceAt([jail], at(13.8, 8.2), 0)).toBeUndefined();
    expect(pieceAt([jail], at(6.2, 11.8), 0)).toBeUndefined();
  });

  test('grows along its own axis, whatever else the pull does, and keeps its far wall still', () => {
    // 2″ along its width and 1″ along its depth.
    const wider = pulled(jail, at(1, 0), at(1.46508, 1.68924));
    expect(wider).toMatchObject({ widthInches: 10, depthInches: 4, rotationDegrees: 22.5 });
    expect(wider.centre).toEqual(near(10.9239, 10.3827));
    expect(outlineOf(wider)[0]).toEqual(near(7.0698, 6.6215));
  });

  test('keeps its turn and its other corners when one corner is moved', () => {
    const bent = moveCorner(jail, 2, at(16, 16));
    expect(bent.rotationDegrees).toBe(22.5);
    expect(outlineOf(bent)).toEqual([
      near(7.0698, 6.6215),
      near(14.4609, 9.683),
      near(16, 16),
      near(5.5391, 10.317),
    ]);
  });

  test('takes a window on its turned wall', () => {
    expect(wallAt([jail], at(13.6955, 11.5307), 0.1)).toMatchObject({
      edge: 1,
      share: expect.closeTo(0.5, 3),
    });
    expect(wallAt([jail], at(14, 8.5), 0.1)).toBeUndefined();
  });
});

describe('moving and sizing', () => {
  test('ten nudges of a tenth are an inch', () => {
    let pieces = [barn];
    for (let nudge = 0; nudge < 10; nudge++) pieces = movedTogether(pieces, at(0.1, 0), TABLE);
    expect(pieces[0].centre).toEqual(at(11, 10));
  });

  test('a group stops as one at the edge of the table', () => {
    const moved = movedTogether([barn, piece('barrel', 3, 20)], at(-9, 1), TABLE);
    expect(moved.map(({ centre }) => centre)).toEqual([at(7, 11), at(0, 21)]);
  });

  test('a group turns about its middle', () => {
    const [first, second] = turnedTogether([barn, piece('crate', 20, 10)], -90);
    expect([first.centre, second.centre, first.rotationDegrees]).toEqual([at(15, 15), at(15, 5), 270]);
  });

  test('a corner pulled in proportion keeps the shape', () => {
    expect(pulled(barn, at(1, 1), at(4, 0), { inProportion: true })).toMatchObject({
      widthInches: 12,
      depthInches: 6,
      centre: at(12, 11),
    });
  });

  test('a side pulled past the other leaves a sliver', () => {
    expect(pulled(barn, at(1, 0), at(-20, 0))).toMatchObject({ widthInches: 0.1, centre: at(6.05, 10) });
  });
});

describe('tracing', () => {
  test('three corners give a turned rectangle', () => {
    const traced = tracedThrough(barn, rectangleOn(at(0, 0), at(8, 6), at(5.4, 10.3)));
    expect(outlineOf(traced)).toEqual([near(0, 0), near(8, 6), near(5, 10), near(-3, 4)]);
    expect(traced.widthInches).toBeCloseTo(10);
    expect(traced.depthInches).toBeCloseTo(5);
    expect(traced.rotationDegrees).toBeCloseTo(36.87);
  });

  test('a wall line is picked along its walls only', () => {
    const line = tracedThrough(piece('wall-line', 0, 0), [at(0, 0), at(10, 0), at(10, 10)]);
    expect(pieceAt([line], at(10.1, 4), 0.2)).toBe(line);
    expect(pieceAt([line], at(5, 5), 0.2)).toBeUndefined();
  });

  test('a shape keeps three corners', () => {
    const triangle = removeCorner(barn, 0);
    expect(outlineOf(triangle)).toEqual([near(14, 8), near(14, 12), near(6, 12)]);
    expect(removeCorner(triangle, 0)).toBe(triangle);
  });
});

describe('doors and windows', () => {
  const glazed = addOpening(barn, 'window', { edge: 2, share: 0.25 });
  const span = (building) => spanOf(building, building.openings.at(-1));

  test('one put at a corner slides into its wall', () => {
    expect(span(addOpening(barn, 'window', { edge: 0, share: 0 }))).toEqual([near(6, 8), near(7, 8)]);
  });

  test('one with no place given takes the longest blank wall', () => {
    expect(span(addOpening(glazed, 'door'))).toEqual([near(9.35, 8), near(10.65, 8)]);
  });

  test('one can be dragged to another wall, and stretched no farther than its ends', () => {
    const moved = moveOpening(glazed, 0, at(14.3, 9));
    expect(span(moved)).toEqual([near(14, 8.5), near(14, 9.5)]);
    expect(span(stretchOpening(moved, 0, [at(14, 8.5), at(15, 30)]))).toEqual([near(14, 8.5), near(14, 12)]);
  });

  test('one stays put when a corner renumbers the walls', () => {
    const gabled = addCorner(glazed, 0, at(10, 5));
    expect(gabled.openings[0].edge).toBe(3);
    expect(span(gabled)).toEqual([near(12.5, 12), near(11.5, 12)]);
  });

  test('one is never wider than its wall', () => {
    expect(resized(glazed, { widthInches: 0.6 }).openings[0].widthInches).toBeCloseTo(0.6);
  });

  test('they go when the building becomes a rock', () => {
    expect(asKind({ ...glazed, number: 2 }, 'rock')).toMatchObject({
      name: 'Rock',
      number: null,
      openings: [],
      widthInches: 8,
      sight: 'clear',
    });
  });
});

test('a barrel indoors is picked before its building', () => {
  const barrel = piece('barrel', 11, 10);
  expect(pieceAt([barrel, barn], at(11, 10), 0.2)).toBe(barrel);
  expect(pieceAt([barrel, barn], at(8, 10), 0.2)).toBe(barn);
});

test('a marquee takes only what is wholly inside it, whichever way it is drawn', () => {
  const barrel = piece('barrel', 11, 10);
  expect(piecesWithin([barrel, barn], [at(13, 13), at(5, 5)])).toEqual([barrel]);
});

test('new buildings take the lowest free numbers', () => {
  const numbered = (number) => ({ ...barn, number });
  const added = renumbered([numbered(1), numbered(null), numbered(1)], [numbered(1), numbered(3)]);
  expect(added.map(({ number }) => number)).toEqual([2, null, 4]);
});
