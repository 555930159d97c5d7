import { undrafted } from '../../../engine/drafts';
import type { TerrainPiece } from '../../../table/terrain';
import { withDamage } from '../../../table/terrain-damage';
import { plainTitleOf } from '../../../table/terrain-naming';
import type { TableEdit } from '../by-hand/table-edits';
import type { Battle } from '../state/battle-state';
import { keepingToRoofs } from '../state/roofs';
import { type ObjectiveOf, objectivesOf, type ScenarioInPlay } from '../state/scenario-state';
import { isBuilding, piecesFor } from './marker-links';

/** Gives each building that the scenario scores its damage points. One whose points change is made whole. */
export function setDamagePoints(
  battle: Battle,
  pointsOf: (objective: ObjectiveOf<'wreck'>, building: TerrainPiece) => number,
): void {
  const plain = undrafted(battle);
  const objectives = plain.scenario ? objectivesOf(plain.scenario.terms, 'wreck') : [];
  for (const objective of objectives) {
    for (const building of piecesFor(plain, objective)) {
      const points = pointsOf(objective, building);
      if (points === (building.damage?.points ?? 0)) continue;
      const index = plain.table.terrain.indexOf(building);
      keepingToRoofs(battle, () => (battle.table.terrain[index] = withDamage(building, points, 0)));
    }
  }
}

/** Ties the old name of each building that an edit renames to its id. */
export function keepFormerNames(
  play: ScenarioInPlay,
  before: readonly TerrainPiece[],
  { put = [], removeIds = [] }: TableEdit,
): void {
  const known = undrafted(play.formerNames) ?? [];
  const titles = new Map(put.map((piece) => [piece.id, plainTitleOf(piece)]));
  const added = before
    .filter((piece) => isBuilding(piece) && titles.has(piece.id))
    .map((piece) => ({ pieceId: piece.id, name: plainTitleOf(piece) }))
    .filter(({ pieceId, name }) => titles.get(pieceId) !== name);
  // A name belongs to the last building that had it.
  const kept = [...known.filter((old) => !added.some(({ name }) => name === old.name)), ...added].filter(
    ({ pieceId }) => !removeIds.includes(pieceId),
  );
  if (kept.length + known.length > 0) play.formerNames = kept;
}
