import { contains } from '../../../geometry/polygon';
import { distanceBetween, type Point } from '../../../geometry/point';
import { sumOf } from '../../../numbers';
import { outlineOf } from '../../../table/terrain';
import { ELBOW_ROOM_INCHES, isClearOf, isClearOfSnakes, spiralSearch } from '../rules/free-spots';
import { type Battle, type Edge, EDGES, type Figure } from '../state/battle-state';
import { looseHorses, middleOfTable, putAt } from '../state/pieces';
import { drawnZoneOf } from './deployment-zones';

function middleOf(zone: readonly Point[]): Point {
  return { x: sumOf(zone, ({ x }) => x) / zone.length, y: sumOf(zone, ({ y }) => y) / zone.length };
}

function nearestEdge({ table }: Battle, { x, y }: Point): Edge {
  const [across, down] = [x / table.widthInches, y / table.heightInches];
  const shares = { west: across, east: 1 - across, north: down, south: 1 - down };
  return EDGES.reduce((best, edge) => (shares[edge] < shares[best] ? edge : best));
}

/** Sets each posse down about the middle of its zone, on clear ground if there is any. Its own edge is the nearest. */
export function lineUpInZones(battle: Battle, figures: readonly Figure[]): void {
  const solids = battle.table.terrain.filter(({ movement }) => movement !== 'open').map(outlineOf);
  const taken = looseHorses(battle).map(({ position }) => position);
  const centre = middleOfTable(battle.table);
  for (const side of battle.sides) {
    const zone = drawnZoneOf(battle, side.id);
    const middle = middleOf(zone);
    side.edge = nearestEdge(battle, middle);
    const facingDegrees = (Math.atan2(centre.y - middle.y, centre.x - middle.x) * 180) / Math.PI;
    const hasRoom = (spot: Point, inches: number): boolean =>
      contains(zone, spot) && taken.every((other) => distanceBetween(other, spot) >= inches);
    const isIdeal = (spot: Point): boolean =>
      hasRoom(spot, 2 * ELBOW_ROOM_INCHES) && isClearOf(solids, spot) && isClearOfSnakes(battle, spot);
    for (const { id } of figures.filter(({ sideId }) => sideId === side.id)) {
      const ideal = spiralSearch(battle.table, middle, 0.9, isIdeal);
      const spot = isIdeal(ideal)
        ? ideal
        : spiralSearch(battle.table, middle, 0.6, (near) => hasRoom(near, ELBOW_ROOM_INCHES));
      taken.push(spot);
      putAt(battle, id, spot, Math.round(facingDegrees));
    }
  }
}
