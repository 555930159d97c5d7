import { entryText } from '../../../src-core/games/skedaddle/state/entry-text';
import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
import { readTrait } from '../../../src-core/games/skedaddle/state/traits';
import type { Units } from '../../../src-core/geometry/units';

/** What a trait does, from its name as a character holds it: "Command 2". */
export function traitText(rules: RuleSet, written: string, units: Units): string {
  const trait = readTrait(rules, written)?.trait;
  if (!trait) return 'Not in the rules, so the players apply it.';
  return entryText(trait, units) || 'It has no text yet. Give it one on the Rules screen.';
}
