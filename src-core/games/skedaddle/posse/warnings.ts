import { counted, listed } from '../../../words';
import type { RuleSet } from '../state/rule-set';
import { findNamed } from '../../../reading/names';
import { readTrait } from '../state/traits';
import { type Allegiance, ALLEGIANCE_NAMES, type Character } from '../state/character';
import { mayJoin } from './recruiting';
import { totalCents } from './prices';
import { formatCents } from '../../../reading/money';
import type { Roster } from '../state/warband';

/** What is amiss with one character in a posse of this allegiance. */
export function characterWarnings(rules: RuleSet, allegiance: Allegiance, character: Character): string[] {
  const { name, weapons, traits } = character;
  const unknown = new Set([
    ...weapons.filter((weapon) => !findNamed(rules.weapons, weapon)),
    ...traits.filter((trait) => !readTrait(rules, trait)),
  ]);
  const warnings: string[] = [];
  if (!mayJoin(allegiance, character)) {
    const [own, posse] = [ALLEGIANCE_NAMES[character.allegiance], ALLEGIANCE_NAMES[allegiance]];
    warnings.push(`${name} is on the wrong side: ${own}, not ${posse}.`);
  }
  if (unknown.size > 0) warnings.push(`${name} has ${listed([...unknown])}, which the rules do not know.`);
  return warnings;
}

/** Why a posse is not legal. Nothing here ever stops it from being saved or fielded. */
export function warbandWarnings(rules: RuleSet, { allegiance, budgetCents, members }: Roster): string[] {
  const overCents = totalCents(rules, members) - (budgetCents ?? Infinity);
  const usualSize = rules.settings.usualPosseSize.value;
  const size = members.length;
  return [
    ...(overCents > 0 ? [`${formatCents(overCents)} over budget.`] : []),
    ...(size > usualSize ? [`${counted(size, 'character')}, where the usual posse has ${usualSize}.`] : []),
    ...members.flatMap((member) => characterWarnings(rules, allegiance, member)),
  ];
}
