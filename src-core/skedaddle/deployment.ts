import { pickOne } from '../engine/chance';
import type { Referee } from '../engine/game';
import { formatLimit } from '../geometry/inches';
import { distanceBetween, type Point, stepToward, turned } from '../geometry/point';
import { type Battle, type Edge, EDGES, type Figure, type Side } from './battle-state';
import { disengage } from './melees';
import { isLost, keptOnTable, piecesOnTable, posseOf, putAt, sideOf } from './pieces';
import type { TerrainPiece } from './terrain';

export type Deployment =
  | { kind: 'edges' }
  | { kind: 'buildings' }
  /** With no edge given, the app picks one and keeps it from everybody. */
  | { kind: 'raiders'; sideId: string; edge?: Edge };

const INWARD_DEGREES: Record<Edge, number> = { west: 0, north: 90, east: 180, south: -90 };
const LINE_SPACING_INCHES = 3;
const ELBOW_ROOM_INCHES = 1.6;

/** A spot in an edge's deployment zone, `alongInches` from its middle. */
export function edgeSpot({ table, rules }: Battle, edge: Edge, alongInches = 0): Point {
  const [middleX, middleY] = [table.widthInches / 2, table.heightInches / 2];
  const depth = Math.min((rules.settings.deploymentDepthInches.value * 2) / 3, middleX / 2, middleY / 2);
  if (edge === 'west') return { x: depth, y: middleY + alongInches };
  if (edge === 'east') return { x: table.widthInches - depth, y: middleY + alongInches };
  return { x: middleX + alongInches, y: edge === 'north' ? depth : table.heightInches - depth };
}

/** The nearest spot to `wanted` that nothing stands on, spiralling outward. */
export function freeSpotNear(battle: Battle, wanted: Point): Point {
  const taken = piecesOnTable(battle).map(({ model }) => model.position);
  for (let turn = 0; turn < 400; turn++) {
    const spot = keptOnTable(battle.table, stepToward(wanted, turn * 137.5, Math.sqrt(turn) * 0.9));
    if (taken.every((position) => distanceBetween(position, spot) >= ELBOW_ROOM_INCHES)) return spot;
  }
  return keptOnTable(battle.table, wanted);
}

export function lineUp(battle: Battle, figures: readonly Figure[], edge: Edge): void {
  const edgeInches =
    edge === 'west' || edge === 'east' ? battle.table.heightInches : battle.table.widthInches;
  const spacing = Math.min(LINE_SPACING_INCHES, (edgeInches * 0.9) / figures.length);
  figures.forEach((figure, index) => {
    const spot = edgeSpot(battle, edge, (index - (figures.length - 1) / 2) * spacing);
    putAt(battle, figure.id, spot, INWARD_DEGREES[edge]);
  });
}

export function numberedBuildings(battle: Battle): TerrainPiece[] {
  return battle.table.terrain
    .filter((piece) => piece.number !== null)
    .sort((first, second) => (first.number ?? 0) - (second.number ?? 0));
}

function spotInside(building: TerrainPiece, occupants: number): Point {
  const columns = Math.max(1, Math.floor(building.widthInches / ELBOW_ROOM_INCHES));
  const rows = Math.max(1, Math.floor(building.depthInches / ELBOW_ROOM_INCHES));
  const local = {
    x: ((occupants % columns) - (columns - 1) / 2) * ELBOW_ROOM_INCHES,
    y: ((rows - 1) / 2 - (Math.floor(occupants / columns) % rows)) * ELBOW_ROOM_INCHES,
  };
  const offset = turned(local, building.rotationDegrees);
  return { x: building.centre.x + offset.x, y: building.centre.y + offset.y };
}

function rollForBuildings(battle: Battle, referee: Referee, figures: readonly Figure[]): void {
  const buildings = numberedBuildings(battle);
  if (buildings.length < 2) referee.refuse('Rolling for buildings needs at least two numbered buildings.');
  const sides = buildings.length;
  const occupants = new Map<string, number>();
  for (const figure of figures) {
    const faces = referee.roll({ sides, count: 1, purpose: `${figure.name} rolls for a building` });
    const building = buildings[(faces[0] ?? 1) - 1];
    if (!building) continue;
    const inside = occupants.get(building.id) ?? 0;
    occupants.set(building.id, inside + 1);
    putAt(battle, figure.id, spotInside(building, inside));
    const text = `${figure.name} starts in building ${building.number}, ${building.name} (D${sides}: ${faces.join()}).`;
    referee.record({ type: 'rolled', text, sides, faces });
  }
}

function hideRaiders(battle: Battle, referee: Referee, raiders: Side, edge: Edge | undefined): void {
  raiders.edge = edge ?? pickOne(battle.chance, EDGES) ?? raiders.edge;
  for (const figure of posseOf(battle, raiders.id)) if (!isLost(figure)) figure.status = 'reserve';
  const centre = { x: battle.table.widthInches / 2, y: battle.table.heightInches / 2 };
  const defenders = battle.figures.filter((figure) => figure.status === 'standing');
  for (const figure of defenders) putAt(battle, figure.id, freeSpotNear(battle, centre));
  referee.tell(`${raiders.name} will ride in from a secret edge, on their first card.`);
}

export function deploy(battle: Battle, referee: Referee, deployment: Deployment): void {
  if (battle.turn > 0) referee.object('The gunfight has begun.');
  const figures = battle.figures.filter((figure) => !isLost(figure));
  for (const figure of figures) {
    figure.status = 'standing';
    disengage(battle, figure);
  }
  battle.sides.forEach((side, index) => (side.edge = EDGES[index] ?? side.edge));
  referee.label('Deployment');
  if (deployment.kind === 'buildings') return rollForBuildings(battle, referee, figures);
  if (deployment.kind === 'raiders') {
    return hideRaiders(battle, referee, sideOf(battle, deployment.sideId), deployment.edge);
  }
  for (const side of battle.sides) {
    lineUp(
      battle,
      figures.filter(({ sideId }) => sideId === side.id),
      side.edge,
    );
  }
  const depth = formatLimit(battle.rules.settings.deploymentDepthInches.value);
  referee.tell(
    `The posses deploy within ${depth} of ${battle.sides.length > 2 ? 'their own' : 'opposite'} edges.`,
  );
}

/** A side's first card reveals its edge. */
export function bringOnRaiders(battle: Battle, referee: Referee, side: Side): void {
  const raiders = posseOf(battle, side.id).filter((figure) => figure.status === 'reserve');
  if (raiders.length === 0) return;
  for (const figure of raiders) figure.status = 'standing';
  lineUp(battle, raiders, side.edge);
  referee.tell(`Raiders! ${side.name} arrive from the ${side.edge} edge.`);
}
