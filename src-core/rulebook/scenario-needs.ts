import { z } from 'zod';
import type { Scenario } from '../games/skedaddle/scenario/definition';
import { type RuleSet, ruleSetSchema } from '../games/skedaddle/state/rule-set';
import { ROLES } from '../games/skedaddle/state/scenario-state';
import { limits } from '../reading/limits';
import { findNamed } from '../reading/names';
import { type Mention, mentioned, mentionsByCharacters, mentionsByEffects } from './references';
import type { Entry, Rulebook } from './rulebook';

const NEEDED_LISTS = ['characterTypes', 'weapons', 'traits'] as const;

/** The entries of the rules that a scenario cannot be played without. */
export const needsSchema = z.lazy(() => {
  const { characterTypes, weapons, traits } = ruleSetSchema.shape;
  return z.object({
    characterTypes: z.array(characterTypes.element).max(limits.ruleListEntries).default([]),
    weapons: weapons.max(limits.ruleListEntries).default([]),
    traits: traits.max(limits.ruleListEntries).default([]),
  });
});

export type Needs = z.infer<typeof needsSchema>;

export function mentionsByScenario(scenario: Scenario): Mention[] {
  const forces = [...ROLES.map((role) => scenario.forces?.[role]), ...(scenario.reinforcements ?? [])];
  const characters = forces.flatMap((force) => force?.characters ?? []);
  return [...mentionsByCharacters(characters), ...mentionsByEffects([scenario])];
}

/** What the scenario names, and what those entries name in turn. */
export function needsOf(rules: RuleSet, scenario: Scenario): Needs {
  const entriesIn = (mentions: Mention[]): Entry[] => mentions.flatMap((one) => mentioned(rules, one) ?? []);
  const needed = new Set(entriesIn(mentionsByScenario(scenario)));
  for (const entry of needed) {
    const types = rules.characterTypes.filter((type) => type === entry);
    for (const more of entriesIn([...mentionsByCharacters(types), ...mentionsByEffects([entry])]))
      needed.add(more);
  }
  const isNeeded = (entry: Entry): boolean => needed.has(entry);
  return {
    characterTypes: rules.characterTypes.filter(isNeeded),
    weapons: rules.weapons.filter(isNeeded),
    traits: rules.traits.filter(isNeeded),
  };
}

function workingsOf(entry: Entry): string {
  return JSON.stringify({ ...entry, id: '', name: '', mark: '', publishedFields: [] });
}

/** Adds to the book what it lacks. An entry of its own is never replaced, and is named in `kept` if it differs. */
export function takeInNeeds(book: Rulebook, needs: Needs): { added: string[]; kept: string[] } {
  const [added, kept]: [string[], string[]] = [[], []];
  for (const list of NEEDED_LISTS) {
    const entries: Entry[] = book[list];
    for (const entry of needs[list]) {
      const own = findNamed(entries, entry.name);
      if (own) {
        if (workingsOf(own) !== workingsOf(entry)) kept.push(own.name);
        continue;
      }
      // With the id of an entry that has since been renamed, it would be taken for that one.
      let { id } = entry;
      while (entries.some((other) => other.id === id)) id += '+';
      entries.push({ ...entry, id });
      added.push(entry.name);
    }
  }
  return { added, kept };
}
