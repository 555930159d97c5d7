import type { Battle } from '../state/battle-state';
import type { RuleSet } from '../state/rule-set';
import { quickGunfight } from './setup';

/** A Quick gunfight on screen, with the computer as the Outlaws. */
export function soloGunfight(rules: RuleSet, seed: string): Battle {
  const battle = quickGunfight(rules, seed);
  const sides = battle.sides.map((side, index) =>
    index === 0 ? side : { ...side, computer: 'gunhand' as const },
  );
  return { ...battle, sides, computerPace: 'steady' };
}
