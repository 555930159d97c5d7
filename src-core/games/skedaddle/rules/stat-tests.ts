import type { Referee } from '../../../engine/game';
import { rulesOf } from '../../../engine/drafts';
import { type Modifier, total } from '../../../engine/modifiers';
import { clamp } from '../../../numbers';
import { EFFECT_LIMITS } from '../state/effect';
import { type Stat, STAT_NAMES } from '../state/character';
import type { Battle, Figure } from '../state/battle-state';
import { announce } from './announce';
import {
  describeTest,
  type DiceTest,
  rollAgain,
  rollTest,
  type TestRequest,
  type TestResult,
} from './dice-test';
import { type Ask, askPlayers } from './effect-conditions';
import { bearsOn, endInfluences, influencesOnTest } from './influences';
import type { Clash, Influence } from './occasion';

export interface StatTest extends DiceTest {
  stat: Stat;
  /** What the rule asked for, before the figure's effects. */
  basis: { count: number; modifiers: Modifier[] };
}

function amountsOf(influences: readonly Influence[], kind: 'modifier' | 'extra-dice'): Modifier[] {
  return influences.flatMap(({ reason, change }) =>
    change.kind === kind ? { reason, amount: change.amount } : [],
  );
}

function rerollsOf(influences: readonly Influence[]): Pick<TestRequest, 'rerollReason' | 'dieRerolls'> {
  const reasons = (dice: 'one' | 'all'): string[] =>
    influences
      .filter(({ change }) => change.kind === 'reroll' && change.dice === dice)
      .map(({ reason }) => reason);
  return { rerollReason: reasons('all')[0] ?? null, dieRerolls: reasons('one') };
}

export function statTest(
  battle: Battle,
  figure: Figure,
  stat: Stat,
  count = 1,
  modifiers: Modifier[] = [],
  clash: Clash = {},
  ask?: Ask,
): StatTest {
  const rules = rulesOf(battle);
  const [always, given] = influencesOnTest(battle, figure, stat, clash, ask);
  const deputized = figure.deputized && stat === 'guts';
  const badge = deputized ? [{ reason: 'deputized', amount: rules.settings.deputyGutsModifier.value }] : [];
  const extraDice = amountsOf([...always, ...given], 'extra-dice');
  const test = describeTest(rules, {
    who: figure.name,
    what: STAT_NAMES[stat],
    baseSides: figure.stats[stat],
    count: extraDice.length === 0 ? count : clamp(count + total(extraDice), 1, count + EFFECT_LIMITS.amount),
    modifiers: [...modifiers, ...amountsOf(always, 'modifier'), ...badge, ...amountsOf(given, 'modifier')],
    extraDice,
    ...rerollsOf([...always, ...given]),
  });
  return { ...test, stat, basis: { count, modifiers } };
}

/** The same test as things now stand. */
export function retested(
  battle: Battle,
  figure: Figure,
  { stat, basis }: StatTest,
  clash: Clash,
  ask?: Ask,
): StatTest {
  return statTest(battle, figure, stat, basis.count, basis.modifiers, clash, ask);
}

/** Rolls a figure's test, with whatever has come to bear on it since it was planned, and uses up any help with it. */
export function rollStatTest(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  { stat, basis }: Pick<StatTest, 'stat' | 'basis'>,
  clash: Clash = {},
): TestResult {
  const test = statTest(battle, figure, stat, basis.count, basis.modifiers, clash, askPlayers(referee));
  if (figure.boons.some((boon) => boon.stat === stat)) {
    figure.boons = figure.boons.filter((boon) => boon.stat !== stat);
  }
  endInfluences(
    battle,
    ({ figureId, change, until }) => figureId === figure.id && until === 'next-test' && bearsOn(change, stat),
  );
  const roll = rollTest(referee, test);
  const influences: Influence[] = [];
  announce(battle, referee, { ...clash, moment: 'has-rolled', subject: figure, stat, roll, influences });
  return influences.length === 0 ? roll : rollAgain(referee, { ...test, ...rerollsOf(influences) }, roll);
}

export function passesTest(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  stat: Stat,
  clash?: Clash,
): boolean {
  return (
    rollStatTest(battle, referee, figure, { stat, basis: { count: 1, modifiers: [] } }, clash).passes > 0
  );
}

/** A test that the players call for themselves, such as leaping from a balcony. */
export function adHocTest(battle: Battle, figure: Figure, stat: Stat, amount: number): StatTest {
  return statTest(battle, figure, stat, 1, [{ reason: 'players’ ruling', amount }]);
}
