import type { Trait } from '../state/rule-set';

/** The most that `readTrait` reads. */
export const MAX_TRAIT_LEVEL = 99;

/** Whether a higher level does more in a battle. */
export function hasLevels({ effect }: Trait): boolean {
  return ['command', 'modifier', 'extra-wounds'].includes(effect.kind);
}

/** "Tough", "Tough 2". Command always shows its number, which is how many friends it orders. */
export function writeTrait({ name, effect }: Trait, level: number): string {
  return level === 1 && effect.kind !== 'command' ? name : `${name} ${level}`;
}
