import { z } from 'zod';
import scenariosData from '../../../../rules-data/skedaddle/scenarios.json' with { type: 'json' };
import { Refusal } from '../../../engine/game';
import { parseFile } from '../../../reading/parse-file';
import { loadedOnce } from '../../../reading/rules-data';
import { EFFECT_LIMITS } from '../state/effect';
import { findNamed, MAX_NAME_LENGTH, nameSchema } from '../../../reading/names';
import { tableSchema } from '../../../table/table';
import { makePiece, pieceOutlineSchema } from '../../../table/terrain-kinds';
import { allegianceSchema, characterSchema } from '../state/character';
import { markedObjectives, objectivesOf, SCENARIO_LIMITS, termsSchema } from '../state/scenario-state';

const forceSchema = z.object({
  name: nameSchema,
  allegiance: allegianceSchema,
  characters: z.array(characterSchema).max(SCENARIO_LIMITS.forceSize),
});

export type Force = z.infer<typeof forceSchema>;

/** With no table of its own, a scenario is played on whichever the players have. */
export const scenarioSchema = termsSchema.extend({
  table: tableSchema.nullable(),
  /** The posses that New battle offers with it. A side with none brings its own. */
  forces: z.object({ defenders: forceSchema.optional(), attackers: forceSchema.optional() }).optional(),
});

export type Scenario = z.infer<typeof scenarioSchema>;

export const shippedScenarios = loadedOnce((): readonly Scenario[] => {
  const table = tableSchema.extend({ terrain: z.array(pieceOutlineSchema.transform(makePiece)) }).nullable();
  const schema = z.array(scenarioSchema.extend({ table }));
  return parseFile('rules-data/skedaddle/scenarios.json', schema, scenariosData);
});

function faultAt({ path: [field, index, detail], message }: z.core.$ZodIssue): string {
  if (field === 'name') return `A scenario’s name has 1 to ${MAX_NAME_LENGTH} characters.`;
  if (field === 'forces') return `A force has a name and at most ${SCENARIO_LIMITS.forceSize} characters.`;
  if (field === 'reinforcements')
    return `A scenario has up to ${SCENARIO_LIMITS.reinforcements} reinforcements, each with a name and at most ${SCENARIO_LIMITS.forceSize} characters.`;
  if (field === 'effects')
    return typeof index === 'number'
      ? `Event ${index + 1}: ${message}.`
      : `A scenario has at most ${EFFECT_LIMITS.effects} events.`;
  if (field !== 'objectives') return `That ${String(field)} is not valid.`;
  if (typeof index !== 'number') return `A scenario has 1 to ${SCENARIO_LIMITS.objectives} objectives.`;
  return detail === 'name'
    ? `Give the markers of objective ${index + 1} a name.`
    : `Objective ${index + 1} has no valid ${String(detail)}.`;
}

function whyNotReinforced({ reinforcements = [], effects = [] }: Scenario): string | null {
  const twice = reinforcements.find((force, index) => findNamed(reinforcements.slice(0, index), force.name));
  if (twice) return `Two reinforcements use the name ${twice.name}.`;
  for (const [index, effect] of effects.entries()) {
    for (const change of effect.do) {
      if (change.kind === 'arrive' && !findNamed(reinforcements, change.force))
        return `Event ${index + 1} brings on “${change.force}”, and no reinforcements have that name.`;
    }
  }
  return null;
}

export function whyNotScenario(scenario: Scenario): string | null {
  const parsed = scenarioSchema.safeParse({ ...scenario, name: scenario.name.trim() });
  if (!parsed.success) return parsed.error.issues.map(faultAt)[0] ?? null;
  const loose = whyNotReinforced(parsed.data);
  if (loose) return loose;
  if (scenario.deployment === 'zones' && !scenario.zones)
    return 'Its deployment needs zones, and it has none.';
  const loot = objectivesOf(parsed.data, 'loot');
  const shared = markedObjectives(parsed.data).find((objective) =>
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
