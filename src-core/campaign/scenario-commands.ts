import { z } from 'zod';
import { byType } from '../engine/command-schema';
import type { Referee } from '../engine/game';
import { newId } from '../engine/ids';
import {
  checkedScenario,
  type Scenario,
  shippedScenarios,
  scenarioSchema,
} from '../games/skedaddle/scenario/definition';
import { distinctName } from '../reading/names';
import type { Campaign } from './campaign-state';

export const savedScenarioCommandSchema = z.lazy(() =>
  byType(
    {
      /** Replaces the saved scenario with its id, or is added under a new one. */
      save: { scenario: scenarioSchema },
      delete: { scenarioId: z.string() },
    },
    { area: z.literal('scenario') },
  ),
);

export type SavedScenarioCommand = z.infer<typeof savedScenarioCommandSchema>;

function save(campaign: Campaign, given: Scenario, referee: Referee): void {
  const { scenarios } = campaign;
  const scenario = checkedScenario({ ...given, mark: 'yours' });
  const old = scenarios.find(({ id }) => id === scenario.id);
  scenario.name = distinctName(
    [...shippedScenarios(), ...scenarios.filter((other) => other !== old)],
    scenario.name,
  );
  referee.tell(
    old && old.name !== scenario.name
      ? `Rename ${old.name} to ${scenario.name}.`
      : `${old ? 'Change' : 'Add'} ${scenario.name}.`,
  );
  if (!old) return void scenarios.push({ ...scenario, id: newId(campaign, 'scenario') });
  for (const key of Object.keys(old)) if (!(key in scenario)) Reflect.deleteProperty(old, key);
  // Only what differs is written, so that the history does not hold the table again for every edit.
  for (const [key, value] of Object.entries(scenario)) {
    if (JSON.stringify(value) !== JSON.stringify(old[key as keyof Scenario]))
      Object.assign(old, { [key]: value });
  }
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
