import { expect, test } from 'vitest';
import { openGround } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { clearingEdit, loadingEdit } from '../../../../../src-core/games/skedaddle/scenario/layout-edits';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';

const rock = (id, locked) => makePiece({ id, kind: 'rock', centre: { x: 9, y: 9 }, locked });
const table = { ...openGround(48, 48), terrain: [rock('loose', false), rock('locked', true)] };

test('clearing the terrain leaves locked pieces, and another layout replaces them', () => {
  expect(clearingEdit(table).removeIds).toEqual(['loose']);
  expect(loadingEdit(table, openGround(36, 36)).removeIds).toEqual(['loose', 'locked']);
});
