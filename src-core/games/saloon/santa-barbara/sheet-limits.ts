import { counted } from '../../../words';
import { nameSchema } from '../../../reading/names';
import { type Build, byId, type Item, type Rules, type Skill } from './rule-set';
import type { Sheet } from './sheet';

/** Why this skill cannot go with the build's weapon and other skills. */
export function whyNotSkill(rules: Rules, build: Build, skill: Skill): string | null {
  if (skill.weapon && skill.weapon !== build.weapon)
    return `needs the ${byId(rules.weapons, skill.weapon).name}`;
  if (skill.excludes && build.skills.includes(skill.excludes)) {
    return `cannot go with ${byId(rules.skills, skill.excludes).name}`;
  }
  return null;
}

/** Why this item cannot go in this slot, given the other slots. */
export function whyNotItem(build: Build, item: Item, slot: number): string | null {
  const isRepeat = build.items.some((id, index) => id === item.id && index !== slot);
  return isRepeat && !item.ammo ? `${item.name} can be taken only once: only ammunition repeats.` : null;
}

function unknownEntries(rules: Rules, build: Build): string[] {
  const missing = (ids: string[], entries: readonly { id: string }[], kind: string): string[] =>
    ids.filter((id) => entries.every((entry) => entry.id !== id)).map((id) => `“${id}” is not ${kind}.`);
  return [
    ...missing([build.weapon], rules.weapons, 'a weapon'),
    ...missing(build.skills, rules.skills, 'a skill'),
    ...missing(build.items, rules.items, 'an item'),
  ];
}

export function buildProblems(rules: Rules, build: Build): string[] {
  const unknown = unknownEntries(rules, build);
  if (unknown.length > 0) return unknown;
  const { skills, items } = rules.settings;
  const problems = new Set<string | null>();
  if (build.skills.length !== skills.value) problems.add(`Choose ${counted(skills.value, 'skill')}.`);
  if (new Set(build.skills).size < build.skills.length) problems.add('A skill can be taken only once.');
  for (const skill of build.skills.map((id) => byId(rules.skills, id))) {
    const reason = whyNotSkill(rules, build, skill);
    problems.add(reason && `${skill.name} ${reason}.`);
  }
  if (build.items.length !== items.value) problems.add(`Choose ${counted(items.value, 'item')}.`);
  build.items.forEach((id, slot) => problems.add(whyNotItem(build, byId(rules.items, id), slot)));
  return [...problems].filter((problem) => problem !== null);
}

export interface TakenName {
  name: string;
  isRetired?: boolean;
}

function whyNotNamed(name: string, others: readonly TakenName[]): string | null {
  if (name === '') return 'Give the character a name.';
  if (!nameSchema.safeParse(name).success) return `A name has at most ${nameSchema.maxLength} characters.`;
  const namesake = others.find((other) => other.name.trim() === name);
  if (!namesake) return null;
  return namesake.isRetired
    ? `${name} is out of the fight. Pick a new name.`
    : `${name} is already in this match.`;
}

export function sheetProblems(rules: Rules, sheet: Sheet, others: readonly TakenName[]): string[] {
  const nameProblem = whyNotNamed(sheet.name.trim(), others);
  return [...(nameProblem ? [nameProblem] : []), ...buildProblems(rules, sheet)];
}

/** Allowed, but surely not meant. */
export function sheetCautions(rules: Rules, build: Build): string[] {
  return rules.items
    .filter(({ id, ammo }) => build.items.includes(id) && ammo && ammo.weapon !== build.weapon)
    .map(({ name }) => `${name} is no use to a ${byId(rules.weapons, build.weapon).name}.`);
}
