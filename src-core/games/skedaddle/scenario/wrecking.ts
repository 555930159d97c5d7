import { undrafted } from '../../../engine/drafts';
import type { TerrainPiece } from '../../../table/terrain';
import { withDamage } from '../../../table/terrain-damage';
import type { Battle } from '../state/battle-state';
import { keepingToRoofs } from '../state/roofs';
import { type ObjectiveOf, objectivesOf } from '../state/scenario-state';
import { piecesFor } from './marker-links';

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
