import { expect, it } from 'vitest';
import {
  drawnScenery,
  layingEdit,
  removingEdit,
} from '../../../../../src-core/games/skedaddle/by-hand/backdrop-edits';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';

const centre = { x: 10, y: 10 };
const saloon = makePiece({ id: 'saloon', kind: 'building', centre });
const gold = makePiece({ id: 'gold', kind: 'objective', centre });
const backdrop = { picture: 'a.webp', widthInches: 48, heightInches: 36 };
const table = { widthInches: 36, heightInches: 36, terrain: [saloon, gold], backdrop: null };

it('lets a first picture clear the scenery, but not the objectives', () => {
  expect(layingEdit(table, backdrop, drawnScenery(table))).toMatchObject({
    widthInches: 48,
    removeIds: ['saloon'],
  });
});

it('turns the scenery kept under a first picture into outlines', () => {
  expect(layingEdit(table, backdrop, []).put).toEqual([{ ...saloon, traced: true }]);
  expect(layingEdit({ ...table, backdrop }, backdrop, []).put).toEqual([]);
});

it('lets a retake clear nothing', () => {
  expect(drawnScenery({ ...table, backdrop })).toEqual([]);
});

it('draws traced pieces in full once their picture is gone', () => {
  const traced = { ...table, backdrop, terrain: [{ ...saloon, traced: true }, gold] };
  expect(removingEdit(traced)).toMatchObject({ backdrop: null, put: [saloon] });
});

it('keeps a locked piece, as an outline, when a first picture clears the scenery', () => {
  const fixed = { ...table, terrain: [{ ...saloon, locked: true }] };
  expect(layingEdit(fixed, backdrop, drawnScenery(fixed))).toMatchObject({
    removeIds: [],
    put: [{ id: 'saloon', traced: true }],
  });
});
