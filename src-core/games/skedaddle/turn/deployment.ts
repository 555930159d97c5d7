import { pickOne } from '../../../engine/chance';
import { COMMON_DICE } from '../../../engine/dice';
import type { Referee } from '../../../engine/game';
import { outOfFrame } from '../../../geometry/frame';
import type { Point } from '../../../geometry/point';
import { contains } from '../../../geometry/polygon';
import { type Battle, type Edge, EDGES, type Figure, type Side, usualEdge } from '../state/battle-state';
import { numberedBuildings } from './deployment-zones';
import { ELBOW_ROOM_INCHES, freeSpotNear, isClearOfSnakes, lineUp } from '../rules/free-spots';
import { disengage } from '../rules/melees';
import { isLost, middleOfTable, posseOf, putAt, sideOf } from '../state/pieces';
import { isWalled, outlineOf, type TerrainPiece } from '../../../table/terrain';
import { lineUpInZones } from './zone-line-up';
import { mention, tell } from '../events/tell';
import { edgeShareOf } from '../rules/edge-shares';
import { allianceOf } from '../state/alliances';

export type Deployment =
  | { kind: 'edges' }
  | { kind: 'buildings' }
  /** With no edge given, the app picks one and keeps it from everybody. */
  | { kind: 'raiders'; sideId: string; edge?: Edge };

const LARGEST_DIE = 100;

/** In rows from the front wall back, whatever the building's shape. Spots that a snake reaches are taken last. */
function spotInside(battle: Battle, building: TerrainPiece, occupants: number): Point {
  const outline = outlineOf(building);
  const columns = Math.max(1, Math.floor(building.widthInches / ELBOW_ROOM_INCHES));
  const rows = Math.max(1, Math.floor(building.depthInches / ELBOW_ROOM_INCHES));
  const spots = Array.from({ length: columns * rows }, (_, index) => {
    const local = {
      x: ((index % columns) - (columns - 1) / 2) * ELBOW_ROOM_INCHES,
      y: ((rows - 1) / 2 - Math.floor(index / columns)) * ELBOW_ROOM_INCHES,
    };
    return outOfFrame(building, local);
  })
    .filter((spot) => contains(outline, spot))
    .sort((one, other) => Number(isClearOfSnakes(battle, other)) - Number(isClearOfSnakes(battle, one)));
  return spots[occupants % spots.length] ?? building.centre;
}

export function whyNoBuildingRoll(battle: Battle): string | null {
  const numbers = numberedBuildings(battle).map(({ number }) => number ?? 0);
  if (numbers.length < 2) return 'Rolling for buildings needs at least two numbered buildings.';
  const twice = numbers.find((number, index) => number === numbers[index - 1]);
  if (twice) return `Two buildings have the number ${twice}. Give each its own.`;
  const highest = Math.max(...numbers);
  return highest > LARGEST_DIE
    ? `No die can roll building ${highest}. Number them up to ${LARGEST_DIE}.`
    : null;
}

/** The smallest real die that reaches the highest number. A face with no building is rolled again. */
function rollForBuilding(
  referee: Referee,
  buildings: readonly TerrainPiece[],
  { name }: Figure,
): TerrainPiece {
  const sides = COMMON_DICE.find((die) => die >= (buildings.at(-1)?.number ?? 0)) ?? LARGEST_DIE;
  for (;;) {
    const faces = referee.roll({ sides, count: 1, purpose: `${name} rolls for a building` });
    const building = buildings.find(({ number }) => number === faces[0]);
    const told = building
      ? `${name} starts in building ${building.number}, ${building.name}`
      : `${name} finds no such building, and rolls again`;
    referee.record({ type: 'rolled', text: `${told} (D${sides}: ${faces.join()}).`, sides, faces });
    if (building) return building;
  }
}

function rollForBuildings(battle: Battle, referee: Referee, figures: readonly Figure[]): void {
  const objection = whyNoBuildingRoll(battle);
  if (objection) referee.refuse(objection);
  const buildings = numberedBuildings(battle);
  const buildingIds: Record<string, string> = {};
  for (const figure of figures) {
    const building = rollForBuilding(referee, buildings, figure);
    const occupants = Object.values(buildingIds).filter((id) => id === building.id).length;
    buildingIds[figure.id] = building.id;
    putAt(battle, figure.id, spotInside(battle, building, occupants));
  }
  battle.deployment = { kind: 'buildings', buildingIds };
}

/** House rule: their allies wait with them at the same edge, and each side rides in on its own first card. */
function hideRaiders(battle: Battle, referee: Referee, raiders: Side, edge: Edge | undefined): void {
  battle.deployment = { kind: 'raiders', sideId: raiders.id };
  const wayIn = edge ?? pickOne(battle.chance, EDGES) ?? raiders.edge;
  const allies = allianceOf(battle, raiders.id);
  for (const side of allies) {
    side.edge = wayIn;
    for (const figure of posseOf(battle, side.id)) if (!isLost(figure)) figure.status = 'reserve';
  }
  const centre = middleOfTable(battle.table);
  const defenders = battle.figures.filter((figure) => figure.status === 'standing');
  const solids = battle.table.terrain
    .filter((piece) => !isWalled(piece) && piece.movement !== 'open')
    .map(outlineOf);
  for (const figure of defenders) putAt(battle, figure.id, freeSpotNear(battle, centre, solids));
  for (const side of allies) tell(referee, { kind: 'raiders-waiting', side: mention(side) });
}

export function deploy(battle: Battle, referee: Referee, deployment: Deployment | { kind: 'zones' }): void {
  if (battle.turn > 0) referee.refuseUnlessWaived('The gunfight has begun.');
  const figures = battle.figures.filter((figure) => !isLost(figure));
  for (const figure of figures) {
    figure.status = 'standing';
    disengage(battle, figure);
  }
  battle.sides.forEach((side, index) => (side.edge = usualEdge(index)));
  referee.label('Deployment');
  if (deployment.kind === 'buildings') return rollForBuildings(battle, referee, figures);
  if (deployment.kind === 'raiders') {
    return hideRaiders(battle, referee, sideOf(battle, deployment.sideId), deployment.edge);
  }
  if (deployment.kind === 'zones') {
    if (!battle.scenario?.terms.zones)
      referee.refuse('Only a scenario can draw zones, and this battle has none.');
    battle.deployment = { kind: 'zones' };
    lineUpInZones(battle, figures);
    return tell(referee, { kind: 'deployed-in-zones' });
  }
  battle.deployment = { kind: 'edges' };
  for (const side of battle.sides) {
    lineUp(
      battle,
      figures.filter(({ sideId }) => sideId === side.id),
      side.edge,
      edgeShareOf(battle, side),
    );
  }
  const depthInches = battle.rules.settings.deploymentDepthInches.value;
  tell(referee, { kind: 'deployed', depthInches, sideCount: battle.sides.length });
}

/** A side's first card reveals its edge. */
export function bringOnRaiders(battle: Battle, referee: Referee, side: Side): void {
  const raiders = posseOf(battle, side.id).filter((figure) => figure.status === 'reserve');
  if (raiders.length === 0) return;
  for (const figure of raiders) figure.status = 'standing';
  lineUp(battle, raiders, side.edge, edgeShareOf(battle, side));
  tell(referee, { kind: 'raiders-arrived', side: mention(side), edge: side.edge });
}
