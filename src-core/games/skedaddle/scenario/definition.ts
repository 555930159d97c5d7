import { z } from 'zod';
import scenariosData from '../../../../rules-data/skedaddle/scenarios.json' with { type: 'json' };
import { Refusal } from '../../../engine/game';
import { parseFile } from '../../../reading/parse-file';
import { loadedOnce } from '../../../reading/rules-data';
import { MAX_NAME_LENGTH } from '../../../reading/names';
import { tableSchema } from '../../../table/table';
import { objectivesOf, SCENARIO_LIMITS, termsSchema } from '../state/scenario-state';

/** With no table of its own, a scenario is played on whichever the players have. */
export const scenarioSchema = termsSchema.extend({ table: tableSchema.nullable() });

export type Scenario = z.infer<typeof scenarioSchema>;

export const shippedScenarios = loadedOnce((): readonly Scenario[] =>
  parseFile('rules-data/skedaddle/scenarios.json', z.array(scenarioSchema), scenariosData),
);

function faultAt([field, index, detail]: readonly PropertyKey[]): string {
  if (field === 'name') return `A scenario’s name has 1 to ${MAX_NAME_LENGTH} characters.`;
  if (field !== 'objectives') return `That ${String(field)} is not valid.`;
  if (typeof index !== 'number') return `A scenario has 1 to ${SCENARIO_LIMITS.objectives} objectives.`;
  return detail === 'name'
    ? `Give the markers of objective ${index + 1} a name.`
    : `Objective ${index + 1} has no valid ${String(detail)}.`;
}

function whyNotScenario(scenario: Scenario): string | null {
  const parsed = scenarioSchema.safeParse({ ...scenario, name: scenario.name.trim() });
  if (!parsed.success) return faultAt(parsed.error.issues[0]?.path ?? []);
  const loot = objectivesOf(parsed.data, 'loot');
  const shared = objectivesOf(parsed.data, 'hold', 'loot').find((objective) =>
    loot.some((other) => other !== objective && other.name.toLowerCase() === objective.name.toLowerCase()),
  );
  return shared ? `Two objectives use the name ${shared.name}. Loot needs a name of its own.` : null;
}

/** A copy that is fit to keep, or a refusal that says why there is none. */
export function checkedScenario(scenario: Scenario): Scenario {
  const objection = whyNotScenario(scenario);
  if (objection) throw new Refusal(objection);
  return scenarioSchema.parse({ ...scenario, name: scenario.name.trim() });
}
