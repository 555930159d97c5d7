import { outOfFrame } from '../../../geometry/frame';
import { distanceBetween, type Point, stepToward } from '../../../geometry/point';
import { contains } from '../../../geometry/polygon';
import type { Table } from '../../../table/table';
import { numberedBuildings } from '../turn/deployment-zones';
import { isClearOf, spiralSearch } from '../rules/free-spots';
import { keptOnTable } from '../state/pieces';
import { type MarkedObjective, objectivesOf, SCENARIO_LIMITS, type Terms } from '../state/scenario-state';
import type { Scenario } from './definition';
import { outlineOf, type TerrainPiece } from '../../../table/terrain';
import { makePiece } from '../../../table/terrain-kinds';

const PLACED_ID = 'scenario-marker-';
const MARKER_GAP_INCHES = 2;

/** "Strongbox" and "strongbox 2" both answer to Strongbox. */
export function answersTo(piece: TerrainPiece, name: string): boolean {
  const [own, wanted] = [piece.name.trim().toLowerCase(), name.trim().toLowerCase()];
  return wanted !== '' && (own === wanted || own.replace(/ \d+$/, '') === wanted);
}

/** The markers, or for holding the buildings too, that an objective is about. */
export function piecesFor(table: Table, objective: MarkedObjective): TerrainPiece[] {
  const isHold = objective.kind === 'hold';
  const buildings = isHold && objective.everyBuilding ? numberedBuildings({ table }) : [];
  if (buildings.length > 0) return buildings;
  return table.terrain.filter(
    (piece) =>
      (piece.kind === 'objective' || (isHold && piece.kind === 'building')) &&
      answersTo(piece, objective.name),
  );
}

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

/** In a ring toward the front, which leaves the building's sign clear. */
function spotInRoom(room: TerrainPiece, index: number, count: number): Point {
  const { x, y } = stepToward({ x: 0, y: 0 }, 90 + (360 * index) / count, count > 1 ? 1 : 0);
  return outOfFrame(room, { x: x * room.widthInches * 0.36, y: (y * 0.22 + 0.14) * room.depthInches });
}

/** The table with a marker at each spot of every objective that has nothing there to be about. */
export function withMarkers<Ground extends Table>(ground: Ground, terms: Terms): Ground {
  const table = { ...ground, terrain: [...ground.terrain] };
  const ids = new Set(table.terrain.map(({ id }) => id));
  let count = 0;
  for (const objective of objectivesOf(terms, 'hold', 'loot')) {
    if (piecesFor(table, objective).length > 0) continue;
    const room = table.terrain.find(
      (piece) =>
        objective.kind === 'loot' && piece.kind === 'building' && answersTo(piece, objective.building),
    );
    objective.spots.forEach(({ across, down }, index) => {
      const wanted = room
        ? spotInRoom(room, index, objective.spots.length)
        : { x: across * table.widthInches, y: down * table.heightInches };
      while (ids.has(`${PLACED_ID}${++count}`));
      const name = objective.spots.length > 1 ? `${objective.name} ${index + 1}` : objective.name;
      const centre = clearSpotNear(table, wanted, room);
      table.terrain.push(makePiece({ id: `${PLACED_ID}${count}`, kind: 'objective', name, centre }));
    });
  }
  return table;
}

export function isPlacedMarker({ id }: TerrainPiece): boolean {
  return id.startsWith(PLACED_ID);
}

/** Markers that the players added themselves stay. */
export function withoutPlacedMarkers(table: Table): Table {
  return { ...table, terrain: table.terrain.filter((piece) => !isPlacedMarker(piece)) };
}

/** Takes a table as the scenario's own. Where its markers lie becomes the objectives' spots. */
export function onOwnTable(scenario: Scenario, table: Table): Scenario {
  const taken = new Set<TerrainPiece>();
  const objectives = scenario.objectives.map((objective) => {
    if (!('spots' in objective)) return objective;
    const markers = piecesFor(table, objective).filter(({ kind }) => kind === 'objective');
    if (markers.length === 0 || markers.length > SCENARIO_LIMITS.spots) return objective;
    const spots = markers.map((marker) => {
      taken.add(marker);
      const { x, y } = keptOnTable(table, marker.centre);
      return { across: x / table.widthInches, down: y / table.heightInches };
    });
    if (objective.kind === 'hold') return { ...objective, spots };
    const room = table.terrain.find(
      (piece) =>
        piece.kind === 'building' && markers.every(({ centre }) => contains(outlineOf(piece), centre)),
    );
    return { ...objective, spots, building: room?.name ?? '' };
  });
  const terrain = table.terrain.filter((piece) => !taken.has(piece));
  return { ...scenario, objectives, table: withoutPlacedMarkers({ ...table, terrain }) };
}
