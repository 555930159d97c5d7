import { chooseScenario, freshPlan, openingOf, planBattle } from '../../campaign/battle-plan';
import { step } from '../../engine/step';
import type { BattleCommand } from '../../games/skedaddle/commands';
import { skedaddle } from '../../games/skedaddle/game';
import type { Scenario } from '../../games/skedaddle/scenario/definition';
import type { Battle } from '../../games/skedaddle/state/battle-state';
import type { RuleSet } from '../../games/skedaddle/state/rule-set';
import { phraseText } from '../../geometry/phrase';

/** A planned battle as it will be once set up. The app rolls for buildings, since the pack shows no figure's place. */
export function openedBattle(battle: Battle, opening: BattleCommand | null): Battle {
  if (!opening) return battle;
  const result = step(skedaddle, { ...battle, chance: { ...battle.chance, dice: 'app' } }, opening);
  if (result.outcome === 'done') return result.state;
  throw new Error(result.outcome === 'refused' ? result.reason : 'Start the battle, then print from there.');
}

/** With the scenario's own forces, and drawn posses where it has none. */
export function scenarioBattle(rules: RuleSet, scenario: Scenario): Battle {
  const plan = freshPlan(rules, scenario.name);
  chooseScenario(plan, scenario);
  const planned = planBattle(rules, plan);
  if ('objection' in planned) throw new Error(phraseText(planned.objection));
  return openedBattle(planned.battle, openingOf(plan));
}
