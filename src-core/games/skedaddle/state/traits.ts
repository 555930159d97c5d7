import type { RuleSet, Trait } from './rule-set';
import { findNamed } from '../../../reading/names';

export interface HeldTrait {
  trait: Trait;
  level: number;
}

/** Reads "Command 2" as the Command trait at level 2. */
export function readTrait(rules: RuleSet, written: string): HeldTrait | undefined {
  const whole = findNamed(rules.traits, written);
  if (whole) return { trait: whole, level: 1 };
  const [, name = '', level] = /^(.*\D)(\d{1,2})\)?$/.exec(written.trim()) ?? [];
  const trait = findNamed(rules.traits, name);
  return trait && { trait, level: Number(level) };
}

export function traitsOf(rules: RuleSet, character: { traits: readonly string[] }): HeldTrait[] {
  return character.traits.flatMap((written) => readTrait(rules, written) ?? []);
}

/** The level of a character's best trait with this effect, or 0. */
export function traitLevel(
  rules: RuleSet,
  character: { traits: readonly string[] },
  kind: Trait['effect']['kind'],
): number {
  const matching = traitsOf(rules, character).filter(({ trait }) => trait.effect.kind === kind);
  return Math.max(0, ...matching.map(({ level }) => level));
}

/** The wounds that it takes to kill a character. */
export function woundsOf(rules: RuleSet, character: { traits: readonly string[] }): number {
  const extra = traitsOf(rules, character).map(({ trait: { effect }, level }) =>
    effect.kind === 'extra-wounds' ? effect.amount * level : 0,
  );
  return Math.max(
    1,
    extra.reduce((sum, amount) => sum + amount, rules.settings.woundsToKill.value),
  );
}
