import type { Referee } from '../engine/game';
import { checkedScenario, type Scenario, shippedScenarios } from '../skedaddle/scenarios';
import { distinctName } from '../warband/character';
import { type Campaign, newId } from './campaign-state';

export type SavedScenarioCommand = { area: 'scenario' } &
  /** Replaces the saved scenario with its id, or is added under a new one. */
  ({ type: 'save'; scenario: Scenario } | { type: 'delete'; scenarioId: string });

function save(campaign: Campaign, given: Scenario, referee: Referee): void {
  const { scenarios } = campaign;
  const scenario = checkedScenario({ ...given, mark: 'yours' });
  const index = scenarios.findIndex(({ id }) => id === scenario.id);
  const old = scenarios[index];
  scenario.name = distinctName(
    [...shippedScenarios(), ...scenarios.filter((other) => other !== old)],
    scenario.name,
  );
  referee.tell(
    old && old.name !== scenario.name ? `Rename ${old.name} to ${scenario.name}.` : `Save ${scenario.name}.`,
  );
  if (old) scenarios[index] = scenario;
  else scenarios.push({ ...scenario, id: newId(campaign, 'scenario') });
}

export function applySavedScenarioCommand(
  campaign: Campaign,
  command: SavedScenarioCommand,
  referee: Referee,
): void {
  if (command.type === 'save') return save(campaign, command.scenario, referee);
  const scenario =
    campaign.scenarios.find(({ id }) => id === command.scenarioId) ??
    referee.refuse('That scenario is no longer in the campaign.');
  referee.tell(`Delete ${scenario.name}.`);
  campaign.scenarios.splice(campaign.scenarios.indexOf(scenario), 1);
}
