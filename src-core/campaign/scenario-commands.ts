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
import { rulebookOf } from '../rulebook/rulebook';
import { type Needs, needsSchema, takeInNeeds } from '../rulebook/scenario-needs';
import { listed } from '../words';
import type { Campaign } from './campaign-state';
import { applyRulesCommand } from './rules-commands';

export const savedScenarioCommandSchema = z.lazy(() =>
  byType(
    {
      /** Replaces the saved scenario with its id, or is added under a new one. */
      save: { scenario: scenarioSchema },
      /** Added under a new id, with those of `rules` that the campaign lacks. */
      import: { scenario: scenarioSchema, rules: needsSchema },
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

function bringIn(campaign: Campaign, scenario: Scenario, needs: Needs, referee: Referee): void {
  const book = rulebookOf(campaign);
  const { added, kept } = takeInNeeds(book, needs);
  if (added.length > 0)
    applyRulesCommand(campaign, { area: 'rules', type: 'adopt', book, source: scenario.name }, referee);
  save(campaign, { ...scenario, id: '' }, referee);
  if (added.length > 0) referee.tell(`The rules gain ${listed(added)}.`);
  if (kept.length > 0) referee.tell(`The file’s ${listed(kept)} differed, and yours stayed.`);
  referee.label(`Import ${campaign.scenarios.at(-1)?.name}`);
}

export function applySavedScenarioCommand(
  campaign: Campaign,
  command: SavedScenarioCommand,
  referee: Referee,
): void {
  if (command.type === 'save') return save(campaign, command.scenario, referee);
  if (command.type === 'import') return bringIn(campaign, command.scenario, command.rules, referee);
  const scenario =
    campaign.scenarios.find(({ id }) => id === command.scenarioId) ??
    referee.refuse('That scenario is no longer in the campaign.');
  referee.tell(`Delete ${scenario.name}.`);
  campaign.scenarios.splice(campaign.scenarios.indexOf(scenario), 1);
}
