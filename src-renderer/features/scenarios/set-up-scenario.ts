import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { whyNoBuildingRoll } from '../../../src-core/games/skedaddle/turn/deployment';
import type { ScenarioChoice } from '../../../src-core/games/skedaddle/scenario/play';
import type { BattleSession } from '../battle/battle-controls.svelte';

export function owesBuildingRolls(battle: Battle): boolean {
  const isWanted = battle.scenario?.terms.deployment === 'buildings';
  return isWanted && battle.deployment.kind !== 'buildings' && whyNoBuildingRoll(battle) === null;
}

/** Real dice for the buildings are a step of their own, so that cancelling them keeps the scenario. */
export function setUpScenario(session: BattleSession, choice: ScenarioChoice, ondone?: () => void): void {
  const rollsLater = session.state.chance.dice === 'real';
  const rollForBuildings = (): void => {
    ondone?.();
    if (owesBuildingRolls(session.state)) session.run({ type: 'deploy', deployment: { kind: 'buildings' } });
  };
  session.run({ type: 'set-scenario', ...choice, rollsLater }, { ondone: rollForBuildings });
}
