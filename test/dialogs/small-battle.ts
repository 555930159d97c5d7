import { loadHouseRules } from '../../src-core/skedaddle/house-rules';
import { openGround } from '../../src-core/skedaddle/ready-town';
import { findNamed } from '../../src-core/skedaddle/rule-set';
import { createBattle } from '../../src-core/skedaddle/setup';
import { characterOfType } from '../../src-core/warband/posse';

/** Sheriff (black aces) and Deputy (black kings) against Bad Man (red aces), with a joker for each side. */
export function smallBattle() {
  const rules = loadHouseRules();
  const posse = (...names: string[]) =>
    names.map((name) => characterOfType(rules, findNamed(rules.characterTypes, name)));
  return createBattle(rules, {
    title: 'Small Fry',
    seed: 'small',
    layout: openGround(36, 24),
    sides: [
      { name: 'Lawmen', allegiance: 'lawman', posse: posse('Sheriff', 'Deputy') },
      { name: 'Outlaws', allegiance: 'outlaw', posse: posse('Bad Man') },
    ],
  });
}
