import { sumOf } from '../../../numbers';
import type { RuleSet } from '../state/rule-set';
import { findNamed } from '../../../reading/names';
import { traitsOf } from '../state/traits';
import { type Character, STATS } from '../state/character';
import { characterOfType } from './recruiting';

function formulaCents(rules: RuleSet, character: Character): number {
  const { settings } = rules;
  const dieSteps = sumOf(
    STATS,
    (stat) => settings.dieLadder.value.filter((sides) => sides < character.stats[stat]).length,
  );
  const extraInches = Math.max(0, character.moveInches - settings.usualMoveInches.value);
  return (
    settings.priceOfCharacterCents.value +
    dieSteps * settings.pricePerDieStepCents.value +
    Math.round(extraInches * settings.pricePerExtraInchCents.value) +
    sumOf(traitsOf(rules, character), ({ trait, level }) => trait.pricePerLevelCents * level) +
    sumOf(character.weapons, (name) => findNamed(rules.weapons, name)?.priceCents ?? 0)
  );
}

/** A type's printed price overrides the formula, which then prices only the changes made to that type. */
export function priceCents(rules: RuleSet, character: Character): number {
  const type = findNamed(rules.characterTypes, character.type);
  const formula = formulaCents(rules, character);
  if (!type || type.priceCents === null) return formula;
  return Math.max(0, type.priceCents + formula - formulaCents(rules, characterOfType(rules, type)));
}

type Priced = Character & { costCents?: number | null };

/** The owner's own price where there is one, and otherwise the rules'. */
export function costCents(rules: RuleSet, entry: Priced): number {
  return entry.costCents ?? priceCents(rules, entry);
}

export function totalCents(rules: RuleSet, members: readonly Priced[]): number {
  return sumOf(members, (member) => costCents(rules, member));
}
