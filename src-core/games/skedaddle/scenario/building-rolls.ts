import type { Battle } from '../state/battle-state';
import { whyNoBuildingRoll } from '../turn/deployment';

/** Whether the scenario starts in buildings that have not been rolled for yet. */
export function owesBuildingRolls(battle: Battle): boolean {
  const isWanted = battle.scenario?.terms.deployment === 'buildings';
  return isWanted && battle.deployment.kind !== 'buildings' && whyNoBuildingRoll(battle) === null;
}
