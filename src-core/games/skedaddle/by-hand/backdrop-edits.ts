import type { Table } from '../../../table/table';
import type { TableEdit } from './table-edits';
import type { TerrainPiece } from '../../../table/terrain';

export type Backdrop = NonNullable<Table['backdrop']>;

/** What a first picture may replace. Objectives belong to the scenario, and a retake replaces nothing. */
export function drawnScenery({ backdrop, terrain }: Table): TerrainPiece[] {
  return backdrop ? [] : terrain.filter(({ kind }) => kind !== 'objective');
}

/** The table takes the picture's size. Scenery that is kept or locked becomes outlines, or it would hide a first picture. */
export function layingEdit(table: Table, backdrop: Backdrop, cleared: readonly TerrainPiece[]): TableEdit {
  const removed = cleared.filter(({ locked }) => !locked);
  return {
    label: table.backdrop ? 'Replace the table’s picture' : 'Lay a picture on the table',
    backdrop,
    widthInches: backdrop.widthInches,
    heightInches: backdrop.heightInches,
    removeIds: removed.map(({ id }) => id),
    put: drawnScenery(table)
      .filter((piece) => !removed.includes(piece))
      .map((piece) => ({ ...piece, traced: true })),
  };
}

/** With no picture to show them, traced pieces have to be drawn in full. */
export function removingEdit({ terrain }: Table): TableEdit {
  const put = terrain.filter(({ traced }) => traced).map((piece) => ({ ...piece, traced: false }));
  return { label: 'Remove the table’s picture', backdrop: null, put };
}
