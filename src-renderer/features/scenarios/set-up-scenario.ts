import type { ScenarioChoice } from '../../../src-core/games/skedaddle/scenario/play';
import { owesBuildingRolls } from '../../../src-core/games/skedaddle/scenario/building-rolls';
import type { BattleSession } from '../battle/battle-controls.svelte';

/** Real dice for the buildings are a step of their own, so that cancelling them keeps the scenario. */
export function setUpScenario(session: BattleSession, choice: ScenarioChoice, ondone?: () => void): void {
  const rollsLater = session.state.chance.dice === 'real';
  const rollForBuildings = (): void => {
    ondone?.();
    if (owesBuildingRolls(session.state)) session.run({ type: 'deploy', deployment: { kind: 'buildings' } });
  };
  session.run({ type: 'set-scenario', ...choice, rollsLater }, { ondone: rollForBuildings });
}
