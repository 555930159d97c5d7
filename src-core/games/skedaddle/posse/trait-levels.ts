import { nameKey } from '../../../reading/names';
import type { RuleSet, Trait } from '../state/rule-set';
import { readTrait } from '../state/traits';
import type { Change } from '../state/effect';
import { effectsOf } from '../state/effects-of';

/** The most that `readTrait` reads. */
export const MAX_TRAIT_LEVEL = 99;

function changesOf(trait: Trait): Change[] {
  return effectsOf(trait).flatMap((effect) => effect.do);
}

/** Whether a higher level does more in a battle. */
export function hasLevels(trait: Trait): boolean {
  return changesOf(trait).some(
    (change) => 'amount' in change || ['command', 'extra-move'].includes(change.kind),
  );
}

/** "Tough", "Tough 2". Command always shows its number, which is how many friends it orders. */
export function writeTrait(trait: Trait, level: number): string {
  const commands = changesOf(trait).some(({ kind }) => kind === 'command');
  return level === 1 && !commands ? trait.name : `${trait.name} ${level}`;
}

/** Whatever their levels: "Tough" and "Tough 2" are one trait. */
export function isSameTrait(rules: RuleSet, first: string, second: string): boolean {
  const keyOf = (written: string): string => nameKey(readTrait(rules, written)?.trait.name ?? written);
  return keyOf(first) === keyOf(second);
}

/** Takes away the levels that `written` stands for, and leaves any others. */
export function withoutTrait(rules: RuleSet, traits: readonly string[], written: string): string[] {
  if (traits.includes(written)) return traits.toSpliced(traits.indexOf(written), 1);
  return traits.flatMap((one) => {
    if (!isSameTrait(rules, one, written)) return one;
    const held = readTrait(rules, one);
    const level = (held?.level ?? 0) - (readTrait(rules, written)?.level ?? 0);
    return held && level > 0 ? writeTrait(held.trait, level) : [];
  });
}
