import { listed } from '../../../words';
import { cornersOf } from '../../../geometry/bounds';
import { formatLimit, toTenth } from '../../../geometry/inches';
import type { Point } from '../../../geometry/point';
import { contains, distanceToPolygon } from '../../../geometry/polygon';
import { type Battle, type Edge, EDGES, type Figure } from '../state/battle-state';
import { roleOf, ROLES } from '../state/scenario-state';
import type { Table } from '../../../table/table';
import { inchesToSpot } from '../rules/measuring';
import { isStanding, sideOf } from '../state/pieces';
import { outlineOf, type TerrainPiece } from '../../../table/terrain';
import type { Units } from '../../../geometry/units';
import { edgeShareOf, WHOLE_EDGE } from '../rules/edge-shares';
import { allianceOf, areEnemies, enemySidesOf } from '../state/alliances';

export interface Zone {
  /** "Lawmen: within 6″". */
  label: string;
  /** Null where several sides share it. */
  sideId: string | null;
  /** An `approach` is one of the four edges by which raiders might come. */
  kind: 'edge' | 'building' | 'middle' | 'approach' | 'drawn';
  polygon: Point[];
}

/** The strip of the table along an edge, or along a share of it. */
export function edgeStrip(
  { widthInches, heightInches }: Table,
  edge: Edge,
  depthInches: number,
  { index, of } = WHOLE_EDGE,
): Point[] {
  const [across, down] = [Math.min(depthInches, widthInches), Math.min(depthInches, heightInches)];
  const [from, to] = [index / of, (index + 1) / of];
  if (edge === 'west') return cornersOf(0, from * heightInches, across, to * heightInches);
  if (edge === 'east')
    return cornersOf(widthInches - across, from * heightInches, widthInches, to * heightInches);
  if (edge === 'north') return cornersOf(from * widthInches, 0, to * widthInches, down);
  return cornersOf(from * widthInches, heightInches - down, to * widthInches, heightInches);
}

/** Measured as any range is: from the base's edge, or its centre where the rules say so. */
export function inchesToEdge(battle: Battle, figure: Figure, edge: Edge): number {
  const { x, y } = figure.position;
  const { widthInches, heightInches } = battle.table;
  const nearest = {
    west: { x: 0, y },
    east: { x: widthInches, y },
    north: { x, y: 0 },
    south: { x, y: heightInches },
  };
  return inchesToSpot(battle, figure.id, nearest[edge], figure.elevationInches);
}

export function numberedBuildings({ table }: Pick<Battle, 'table'>): TerrainPiece[] {
  return table.terrain
    .filter((piece) => piece.kind === 'building' && piece.number !== null)
    .sort((first, second) => (first.number ?? 0) - (second.number ?? 0));
}

/** Where raiders cannot arrive. A small table keeps its middle third. */
function middleOf({ table: { widthInches, heightInches }, rules }: Battle): Point[] {
  const depth = rules.settings.deploymentDepthInches.value;
  const [across, down] = [Math.min(depth, widthInches / 3), Math.min(depth, heightInches / 3)];
  return cornersOf(across, down, widthInches - across, heightInches - down);
}

/** The zone that the scenario draws for a side, in inches. All the sides of a role share one. */
export function drawnZoneOf(battle: Battle, sideId: string): Point[] {
  const { scenario, table } = battle;
  const corners = scenario?.terms.zones?.[roleOf(battle, scenario, sideId)] ?? [];
  return corners.map(({ across, down }) => ({ x: across * table.widthInches, y: down * table.heightInches }));
}

function drawnZones(battle: Battle): Zone[] {
  const { scenario } = battle;
  if (!scenario) return [];
  const groups = ROLES.map((role) => battle.sides.filter(({ id }) => roleOf(battle, scenario, id) === role));
  return groups.map((sides) => ({
    label: listed(sides.map(({ name }) => name)),
    sideId: sides.length === 1 ? (sides[0]?.id ?? null) : null,
    kind: 'drawn',
    polygon: drawnZoneOf(battle, sides[0]?.id ?? ''),
  }));
}

/** Where figures may start, in inches. It never gives away the raiders' edge. */
export function deploymentZones(battle: Battle, units: Units = 'inches'): Zone[] {
  const { deployment, table, sides } = battle;
  const depth = battle.rules.settings.deploymentDepthInches.value;
  if (deployment.kind === 'buildings') {
    return numberedBuildings(battle).map((building) => ({
      label: `Roll ${building.number}`,
      sideId: null,
      kind: 'building',
      polygon: outlineOf(building),
    }));
  }
  if (deployment.kind === 'zones') return drawnZones(battle);
  if (deployment.kind === 'edges') {
    return sides.map((side) => ({
      label: `${side.name}: within ${formatLimit(depth, units)}`,
      sideId: side.id,
      kind: 'edge',
      polygon: edgeStrip(table, side.edge, depth, edgeShareOf(battle, side)),
    }));
  }
  const defenders = enemySidesOf(battle, deployment.sideId);
  return [
    {
      label: listed(defenders.map(({ name }) => name)),
      sideId: defenders.length === 1 ? (defenders[0]?.id ?? null) : null,
      kind: 'middle',
      polygon: middleOf(battle),
    },
    ...EDGES.map((edge): Zone => ({
      label: `${listed(allianceOf(battle, deployment.sideId).map(({ name }) => name))}?`,
      sideId: deployment.sideId,
      kind: 'approach',
      polygon: edgeStrip(table, edge, depth),
    })),
  ];
}

function isInZone(battle: Battle, figure: Figure): boolean {
  const { deployment } = battle;
  if (deployment.kind === 'buildings') {
    const rolled = battle.table.terrain.find(({ id }) => id === deployment.buildingIds[figure.id]);
    return !rolled || contains(outlineOf(rolled), figure.position);
  }
  if (deployment.kind === 'zones')
    return toTenth(distanceToPolygon(drawnZoneOf(battle, figure.sideId), figure.position)) === 0;
  if (deployment.kind === 'raiders' && areEnemies(battle, figure, deployment)) {
    return toTenth(distanceToPolygon(middleOf(battle), figure.position)) === 0;
  }
  const side = sideOf(battle, figure.sideId);
  const stretch = edgeStrip(battle.table, side.edge, Infinity, edgeShareOf(battle, side));
  const inches = inchesToEdge(battle, figure, side.edge);
  return (
    inches <= battle.rules.settings.deploymentDepthInches.value &&
    toTenth(distanceToPolygon(stretch, figure.position)) === 0
  );
}

/** Only before the first card, and only where there is a map to tell by. */
export function figuresOutOfZone(battle: Battle): Figure[] {
  if (battle.turn > 0 || !battle.mapped) return [];
  return battle.figures.filter((figure) => isStanding(figure) && !isInZone(battle, figure));
}

const MOST_NAMED = 3;

/** A warning, never a refusal: the real table is the truth. */
export function zoneWarning(battle: Battle): string | null {
  const names = figuresOutOfZone(battle).map(({ name }) => name);
  if (names.length === 0) return null;
  const who = names.length > MOST_NAMED ? `${names.length} figures` : listed(names);
  const where = battle.deployment.kind === 'buildings' ? 'the building rolled' : 'the deployment zone';
  return `${who} ${names.length > 1 ? 'are' : 'is'} outside ${where}.`;
}
