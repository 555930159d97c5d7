import { outOfFrame } from '../../../geometry/frame';
import { distanceBetween, type Point, stepToward } from '../../../geometry/point';
import { clamp } from '../../../numbers';
import { contains, distanceToPolygon } from '../../../geometry/polygon';
import type { Table } from '../../../table/table';
import type { Battle } from '../state/battle-state';
import { isClearOf, spiralSearch } from '../rules/free-spots';
import { keptOnTable } from '../state/pieces';
import {
  type MarkedObjective,
  markedObjectives,
  objectivesOf,
  SCENARIO_LIMITS,
  type Terms,
} from '../state/scenario-state';
import type { Scenario } from './definition';
import {
  isBuilding,
  isSameName,
  linksAmong,
  markedByName,
  type MarkedTable,
  piecesFor,
  piecesOn,
  roomFor,
} from './marker-links';
import { outlineOf, type TerrainPiece } from '../../../table/terrain';
import { makePiece } from '../../../table/terrain-kinds';

const PLACED_ID = 'scenario-marker-';
const MARKER_GAP_INCHES = 2;
const EDGE_GAP_INCHES = 1;

/** Spirals outward to where a figure could walk up to a marker: within `room`, if one is given. */
function clearSpotNear(table: Table, wanted: Point, room: TerrainPiece | undefined): Point {
  const obstacles = table.terrain.filter(
    (piece) =>
      piece !== room && piece.kind !== 'wall-line' && piece.movement !== 'open' && piece.heightInches > 0,
  );
  const outlines = obstacles.map(outlineOf);
  const markers = table.terrain.filter(({ kind }) => kind === 'objective');
  const isClear = (spot: Point): boolean =>
    (!room || contains(outlineOf(room), spot)) &&
    markers.every(({ centre }) => distanceBetween(centre, spot) >= MARKER_GAP_INCHES) &&
    isClearOf(outlines, spot);
  return spiralSearch(table, wanted, 0.5, isClear);
}

/** Spirals outward to where a whole building fits. */
function siteNear(table: Table, building: TerrainPiece): Point {
  const outlines = table.terrain.filter(({ movement }) => movement !== 'open').map(outlineOf);
  const reachInches = Math.hypot(building.widthInches, building.depthInches) / 2;
  const isClear = (centre: Point): boolean =>
    outlineOf({ ...building, centre }).every(
      ({ x, y }) => x >= 0 && y >= 0 && x <= table.widthInches && y <= table.heightInches,
    ) && outlines.every((outline) => distanceToPolygon(outline, centre) >= reachInches);
  return spiralSearch(table, building.centre, 1, isClear);
}

/** In a ring toward the front, which leaves the building's sign clear. */
function spotInRoom(room: TerrainPiece, index: number, count: number): Point {
  const { x, y } = stepToward({ x: 0, y: 0 }, 90 + (360 * index) / count, count > 1 ? 1 : 0);
  return outOfFrame(room, { x: x * room.widthInches * 0.36, y: (y * 0.22 + 0.14) * room.depthInches });
}

export function withTerrain(marked: MarkedTable, terrain: TerrainPiece[]): MarkedTable {
  return { ...marked, table: { ...marked.table, terrain } };
}

/** "Well 1", "Well 2" and so on, passing over a name that is another objective's. */
function markerNames(terms: Terms, { name, spots }: MarkedObjective): string[] {
  if (spots.length === 1) return [name];
  const others = markedObjectives(terms);
  return Array.from({ length: spots.length + others.length }, (_, index) => `${name} ${index + 1}`).filter(
    (numbered) => !others.some((other) => isSameName(other.name, numbered)),
  );
}

function withMarkersOf(marked: MarkedTable, objective: MarkedObjective): MarkedTable {
  const { terms, pieceIds } = marked;
  const table = { ...marked.table, terrain: [...marked.table.terrain] };
  const [room, names] = [roomFor(marked, objective), markerNames(terms, objective)];
  const takenIds = new Set([...table.terrain.map(({ id }) => id), ...pieceIds.flat()]);
  let count = 0;
  const markers = objective.spots.map(({ across, down }, index) => {
    const wanted = room
      ? spotInRoom(room, index, objective.spots.length)
      : { x: across * table.widthInches, y: down * table.heightInches };
    while (takenIds.has(`${PLACED_ID}${++count}`));
    const kind = objective.kind === 'wreck' ? 'building' : 'objective';
    const marker = makePiece({ id: `${PLACED_ID}${count}`, kind, name: names[index], centre: wanted });
    marker.centre = isBuilding(marker) ? siteNear(table, marker) : clearSpotNear(table, wanted, room);
    table.terrain.push(marker);
    return marker;
  });
  // Objectives of one name share their markers.
  const added = linksAmong(terms, markers);
  return { terms, table, pieceIds: pieceIds.map((ids, index) => [...ids, ...(added[index] ?? [])]) };
}

/** With a marker at each spot of every objective that has nothing there to be about. */
export function withMarkers(marked: MarkedTable, objectives = markedObjectives(marked.terms)): MarkedTable {
  return objectives.reduce(
    (soFar, objective) => (piecesOn(soFar, objective).length > 0 ? soFar : withMarkersOf(soFar, objective)),
    marked,
  );
}

/** Markers that a smaller table has left beyond its edge come back to the nearest clear ground. */
export function broughtOnTable(marked: MarkedTable): MarkedTable {
  const { widthInches, heightInches } = marked.table;
  const linkedIds = new Set(marked.pieceIds.flat());
  const table = { ...marked.table, terrain: [...marked.table.terrain] };
  table.terrain.forEach((piece, index) => {
    const { x, y } = piece.centre;
    if (!linkedIds.has(piece.id) || isBuilding(piece) || (x <= widthInches && y <= heightInches)) return;
    const wanted = {
      x: clamp(x, 0, widthInches - EDGE_GAP_INCHES),
      y: clamp(y, 0, heightInches - EDGE_GAP_INCHES),
    };
    table.terrain[index] = { ...piece, centre: clearSpotNear(table, wanted, undefined) };
  });
  return { ...marked, table };
}

export function isPlacedMarker({ id }: TerrainPiece): boolean {
  return id.startsWith(PLACED_ID);
}

/** Markers that the players added themselves stay. */
export function withoutPlacedMarkers(table: Table): Table {
  return { ...table, terrain: table.terrain.filter((piece) => !isPlacedMarker(piece)) };
}

/** A battle's table with each marker under its objective's name, by which a scenario being edited finds it. */
export function tableToCopy(battle: Battle): Table {
  const objectives = battle.scenario ? objectivesOf(battle.scenario.terms, 'hold', 'loot') : [];
  const names = new Map(
    objectives.flatMap((objective) => piecesFor(battle, objective).map(({ id }) => [id, objective.name])),
  );
  const terrain = battle.table.terrain.map((piece) =>
    piece.kind === 'objective' ? { ...piece, name: names.get(piece.id) ?? piece.name } : piece,
  );
  return { ...battle.table, terrain };
}

/** Takes a table as the scenario's own. Where its markers lie becomes the objectives' spots. */
export function onOwnTable(scenario: Scenario, table: Table): Scenario {
  const marked = markedByName(scenario, table);
  const taken = new Set<TerrainPiece>();
  const objectives = scenario.objectives.map((objective) => {
    if (!('spots' in objective)) return objective;
    const markers = piecesOn(marked, objective).filter(({ kind }) => kind === 'objective');
    if (markers.length === 0 || markers.length > SCENARIO_LIMITS.spots) return objective;
    const spots = markers.map((marker) => {
      taken.add(marker);
      const { x, y } = keptOnTable(table, marker.centre);
      return { across: x / table.widthInches, down: y / table.heightInches };
    });
    if (objective.kind !== 'loot') return { ...objective, spots };
    const room = table.terrain.find(
      (piece) =>
        piece.kind === 'building' && markers.every(({ centre }) => contains(outlineOf(piece), centre)),
    );
    return { ...objective, spots, building: room?.name ?? '' };
  });
  const terrain = table.terrain.filter((piece) => !taken.has(piece));
  return { ...scenario, objectives, table: withoutPlacedMarkers({ ...table, terrain }) };
}
