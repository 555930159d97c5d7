import type { RuleSet, Trait } from './rule-set';
import { findNamed } from '../../../reading/names';
import { sumOf } from '../../../numbers';
import type { Change } from './effect';
import { effectsOf } from './effects-of';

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

/** What a character's own traits give it wherever it stands, with each trait's level. */
function surely(
  rules: RuleSet,
  character: { traits: readonly string[] },
): { change: Change; level: number }[] {
  return traitsOf(rules, character).flatMap(({ trait, level }) =>
    effectsOf(trait)
      .filter((effect) => effect.when === 'always' && effect.who.kind === 'holder' && effect.if.length === 0)
      .flatMap((effect) => effect.do.map((change) => ({ change, level }))),
  );
}

/** Outside a battle: the level of a character's best trait with this change, or 0. */
export function traitLevel(
  rules: RuleSet,
  character: { traits: readonly string[] },
  kind: Change['kind'],
): number {
  const matching = surely(rules, character).filter(({ change }) => change.kind === kind);
  return Math.max(0, ...matching.map(({ level }) => level));
}

/** Outside a battle: the wounds that it takes to kill a character. */
export function woundsOf(rules: RuleSet, character: { traits: readonly string[] }): number {
  const extra = sumOf(surely(rules, character), ({ change, level }) =>
    change.kind === 'extra-wounds' ? change.amount * level : 0,
  );
  return Math.max(1, rules.settings.woundsToKill.value + extra);
}
