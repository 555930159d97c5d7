import type { Table } from '../../../table/table';
import type { TerrainPiece } from '../../../table/terrain';
import type { Battle } from '../state/battle-state';
import {
  type MarkedObjective,
  markedObjectives,
  type ScenarioInPlay,
  type Terms,
} from '../state/scenario-state';
import { numberedBuildings } from '../turn/deployment-zones';

/** A table, and for each objective in turn the ids of its markers and buildings. */
export interface MarkedTable {
  terms: Terms;
  table: Table;
  pieceIds: string[][];
}

export function isBuilding({ kind }: TerrainPiece): boolean {
  return kind === 'building';
}

export function isSameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

/** "Mine" and "mine 2" both answer to Mine, unless Mine 2 is an objective too. */
function answersTo(terms: Terms, { name }: TerrainPiece, wanted: string): boolean {
  if (wanted.trim() === '') return false;
  if (isSameName(name, wanted)) return true;
  return (
    isSameName(name.trim().replace(/ \d+$/, ''), wanted) &&
    !markedObjectives(terms).some((other) => isSameName(other.name, name))
  );
}

/**
 * A name only introduces a piece to an objective. From then on it belongs by its id, whatever it is called,
 * though a renamed building gives way to another that takes the name.
 */
export function linksAmong(
  terms: Terms,
  pieces: readonly TerrainPiece[],
  known: readonly string[][] = [],
): string[][] {
  const linkedIds = new Set(known.flat());
  return terms.objectives.map((objective, index) => {
    if (!('spots' in objective)) return [];
    const buildingName = objective.kind === 'loot' ? objective.building : objective.name;
    const isKnown = ({ id }: TerrainPiece): boolean => known[index]?.includes(id) ?? false;
    const named = pieces.filter((piece) =>
      isBuilding(piece)
        ? answersTo(terms, piece, buildingName)
        : piece.kind === 'objective' &&
          objective.kind !== 'wreck' &&
          !linkedIds.has(piece.id) &&
          answersTo(terms, piece, objective.name),
    );
    const isNameTaken = named.some((piece) => isBuilding(piece) && !isKnown(piece));
    const kept = pieces.filter((piece) => isKnown(piece) && !(isNameTaken && isBuilding(piece)));
    return [...new Set([...kept, ...named])].map(({ id }) => id);
  });
}

/** A table that the scenario has not met before. */
export function markedByName(terms: Terms, table: Table): MarkedTable {
  return { terms, table, pieceIds: linksAmong(terms, table.terrain) };
}

export function markedTableOf(table: Table, { terms, pieceIds, carried }: ScenarioInPlay): MarkedTable {
  if (pieceIds) return { terms, table, pieceIds };
  return {
    terms,
    table,
    pieceIds: linksAmong(terms, [...table.terrain, ...carried.map(({ piece }) => piece)]),
  };
}

function idsFor({ terms, pieceIds }: MarkedTable, objective: MarkedObjective): string[] {
  return pieceIds[terms.objectives.indexOf(objective)] ?? [];
}

/** What is held, carried off or wrecked. */
export function piecesOn(marked: MarkedTable, objective: MarkedObjective): TerrainPiece[] {
  const isHold = objective.kind === 'hold';
  const buildings = isHold && objective.everyBuilding ? numberedBuildings(marked) : [];
  if (buildings.length > 0) return buildings;
  const ids = idsFor(marked, objective);
  return marked.table.terrain.filter(
    (piece) => ids.includes(piece.id) && (isHold || isBuilding(piece) === (objective.kind === 'wreck')),
  );
}

/** The building that loot starts in. */
export function roomFor(marked: MarkedTable, objective: MarkedObjective): TerrainPiece | undefined {
  const ids = objective.kind === 'loot' ? idsFor(marked, objective) : [];
  return marked.table.terrain.find((piece) => ids.includes(piece.id) && isBuilding(piece));
}

/** The markers, or for holding the buildings too, that one of a battle's objectives is about. */
export function piecesFor({ table, scenario }: Battle, objective: MarkedObjective): TerrainPiece[] {
  return scenario ? piecesOn(markedTableOf(table, scenario), objective) : [];
}

/** On the table or carried. */
export function belongsTo(
  { table, scenario }: Battle,
  objective: MarkedObjective,
  { id }: TerrainPiece,
): boolean {
  return scenario !== null && idsFor(markedTableOf(table, scenario), objective).includes(id);
}
