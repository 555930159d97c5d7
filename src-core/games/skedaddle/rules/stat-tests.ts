import type { Referee } from '../../../engine/game';
import type { Modifier } from '../../../engine/modifiers';
import { type Stat, STAT_NAMES } from '../state/character';
import type { Battle, Figure } from '../state/battle-state';
import { describeTest, type DiceTest, rollTest, type TestResult } from './dice-test';
import { traitsOf } from '../state/traits';

export interface StatTest extends DiceTest {
  stat: Stat;
}

function ownModifiers({ rules }: Battle, figure: Figure, stat: Stat): Modifier[] {
  const traits = traitsOf(rules, figure).flatMap(({ trait: { name, effect }, level }) =>
    effect.kind === 'modifier' && effect.stat === stat
      ? [{ reason: name, amount: effect.amount * level }]
      : [],
  );
  const deputized = figure.deputized && stat === 'guts';
  const badge = deputized ? [{ reason: 'deputized', amount: rules.settings.deputyGutsModifier.value }] : [];
  const boons = figure.boons
    .filter((boon) => boon.stat === stat)
    .map(({ reason, amount }) => ({ reason, amount }));
  const injuries = figure.injuries
    .filter((injury) => injury.stat === stat)
    .map(({ name, amount }) => ({ reason: name, amount }));
  return [...traits, ...injuries, ...badge, ...boons];
}

export function statTest(
  battle: Battle,
  figure: Figure,
  stat: Stat,
  count = 1,
  modifiers: Modifier[] = [],
): StatTest {
  const test = describeTest(battle.rules, {
    who: figure.name,
    what: STAT_NAMES[stat],
    baseSides: figure.stats[stat],
    count,
    modifiers: [...modifiers, ...ownModifiers(battle, figure, stat)],
    rerollReason: figure.boons.find((boon) => boon.stat === stat && boon.reroll)?.reason ?? null,
  });
  return { ...test, stat };
}

/** Rolls a figure's test, which uses up any special card's help with it. */
export function rollStatTest(referee: Referee, figure: Figure, test: StatTest): TestResult {
  if (figure.boons.some((boon) => boon.stat === test.stat)) {
    figure.boons = figure.boons.filter((boon) => boon.stat !== test.stat);
  }
  return rollTest(referee, test);
}

export function passesTest(battle: Battle, referee: Referee, figure: Figure, stat: Stat): boolean {
  return rollStatTest(referee, figure, statTest(battle, figure, stat)).passes > 0;
}

/** A test that the players call for themselves, such as leaping from a balcony. */
export function adHocTest(battle: Battle, figure: Figure, stat: Stat, amount: number): StatTest {
  return statTest(battle, figure, stat, 1, [{ reason: 'players’ ruling', amount }]);
}
