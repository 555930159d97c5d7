import { undrafted } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { limits } from '../../../reading/limits';
import type { Battle } from '../state/battle-state';
import { type Table, tableSchema } from '../../../table/table';
import { freeSpotNear } from '../rules/free-spots';
import { keptOnTable, piecesOnTable, putAt } from '../state/pieces';
import type { TerrainPiece } from '../../../table/terrain';
import { tell } from '../events/tell';

/** One undoable change to the table. Whatever it leaves out stays as it is. */
export interface TableEdit extends Partial<Omit<Table, 'terrain'>> {
  /** For the log and Undo: "Move the Saloon". */
  label: string;
  /** Each replaces the piece with its id, or is added. */
  put?: TerrainPiece[];
  removeIds?: string[];
}

function gatherOntoTable(battle: Battle): void {
  const { table } = battle;
  for (const { model } of piecesOnTable(battle)) {
    const { x, y } = model.position;
    const isStranded = x > table.widthInches || y > table.heightInches;
    if (isStranded) putAt(battle, model.id, freeSpotNear(battle, keptOnTable(table, model.position)));
  }
  for (const model of [...battle.figures, ...battle.horses, ...battle.snakes]) {
    Object.assign(model.position, keptOnTable(table, model.position));
  }
}

export function editTable(battle: Battle, referee: Referee, edit: TableEdit): void {
  const { label, put = [], removeIds = [] } = edit;
  const { table } = battle;
  const removed = new Set(removeIds);
  // Read from plain copies: reading a draft makes a proxy of every piece, corner and door.
  const kept = undrafted(battle).table.terrain.filter(({ id }) => !removed.has(id));
  if (removed.size > 0) table.terrain = [...kept];
  const indexes = new Map(kept.map(({ id }, index) => [id, index]));
  for (const piece of put) table.terrain[indexes.get(piece.id) ?? table.terrain.length] = piece;
  if (table.terrain.length > limits.terrainPieces)
    referee.refuse(`A table holds at most ${limits.terrainPieces} pieces of terrain.`);
  table.widthInches = edit.widthInches ?? table.widthInches;
  table.heightInches = edit.heightInches ?? table.heightInches;
  if (edit.backdrop !== undefined) table.backdrop = edit.backdrop;
  const [issue] = tableSchema.safeParse(undrafted(battle).table).error?.issues ?? [];
  if (issue) referee.refuse(`The table cannot take that (${String(issue.path.at(-1))}): ${issue.message}.`);
  if (edit.widthInches !== undefined || edit.heightInches !== undefined) gatherOntoTable(battle);
  tell(referee, { kind: 'table-edited', label, pieceIds: [...put.map(({ id }) => id), ...removeIds] });
}
