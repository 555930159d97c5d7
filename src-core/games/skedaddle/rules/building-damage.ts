import { undrafted } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { toTenth } from '../../../geometry/inches';
import type { Point } from '../../../geometry/point';
import { distanceToPolygon } from '../../../geometry/polygon';
import { isWrecked, outlineOf, type TerrainPiece } from '../../../table/terrain';
import { withDamage } from '../../../table/terrain-damage';
import { plainTitleOf } from '../../../table/terrain-naming';
import { tell } from '../events/tell';
import type { Battle } from '../state/battle-state';
import { keepingToRoofs } from '../state/roofs';

/** The buildings that have damage points, and still stand. */
export function wreckableBuildings({ table }: Battle): TerrainPiece[] {
  return undrafted(table.terrain).filter((piece) => piece.damage && !isWrecked(piece));
}

export function buildingsInBlast(battle: Battle, centre: Point, radiusInches: number): TerrainPiece[] {
  return wreckableBuildings(battle).filter(
    (piece) => toTenth(distanceToPolygon(outlineOf(piece), centre)) <= radiusInches,
  );
}

/** Whoever is on the roof of a building that falls comes down with it. */
export function damageBuilding(battle: Battle, referee: Referee, piece: TerrainPiece, amount: number): void {
  if (!piece.damage || amount === 0) return;
  const { points } = piece.damage;
  const taken = Math.min(piece.damage.taken + amount, points);
  const index = undrafted(battle.table.terrain).findIndex(({ id }) => id === piece.id);
  keepingToRoofs(battle, () => (battle.table.terrain[index] = withDamage(piece, points, taken)));
  const building = { id: piece.id, name: plainTitleOf(piece) };
  tell(referee, { kind: 'building-damaged', building, taken, points });
}
