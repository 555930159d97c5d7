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
import { type Ask, askPlayers } from './asking-players';
import { bearsOn, endInfluences, influencesOnTest, lastingOn } from './influences';
import { type Clash, type Influence, occasionOf } from './occasion';

export const PLAYERS_RULING = 'players’ ruling';

export interface StatTest extends DiceTest {
  stat: Stat;
  /** What the rule asked for, before the figure's effects. */
  basis: { count: number; modifiers: Modifier[] };
}

function amountsOf(influences: readonly Influence[], kind: 'modifier' | 'extra-dice'): Modifier[] {
  const amounts: Modifier[] = [];
  for (const { reason, change } of influences)
    if (change.kind === kind) amounts.push({ reason, amount: change.amount });
  return amounts;
}

function rerollsOf(influences: readonly Influence[]): Pick<TestRequest, 'rerollReason' | 'dieRerolls'> {
  const reasons = (dice: 'one' | 'all'): string[] =>
    influences
      .filter(({ change }) => change.kind === 'reroll' && change.dice === dice)
      .map(({ reason }) => reason);
  return { rerollReason: reasons('all')[0] ?? null, dieRerolls: reasons('one') };
}

function countWith(count: number, extraDice: Modifier[]): number {
  return extraDice.length === 0 ? count : clamp(count + total(extraDice), 1, count + EFFECT_LIMITS.amount);
}

/** No effect bears on an animal, but the players' rulings do. */
export function animalTest(
  battle: Battle,
  animalId: string,
  request: Pick<TestRequest, 'who' | 'what' | 'baseSides' | 'count'>,
): DiceTest {
  const given = lastingOn(battle, { id: animalId });
  const extraDice = amountsOf(given, 'extra-dice');
  return describeTest(rulesOf(battle), {
    ...request,
    count: countWith(request.count, extraDice),
    modifiers: amountsOf(given, 'modifier'),
    extraDice,
    ...rerollsOf(given),
  });
}

export function rollAnimalTest(
  battle: Battle,
  referee: Referee,
  animalId: string,
  test: DiceTest,
): TestResult {
  endInfluences(battle, ({ figureId }) => figureId === animalId);
  return rollTest(referee, test);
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
    count: countWith(count, extraDice),
    modifiers: [...modifiers, ...amountsOf(always, 'modifier'), ...badge, ...amountsOf(given, 'modifier')],
    extraDice,
    ...rerollsOf([...always, ...given]),
  });
  return { stat, basis: { count, modifiers }, ...test };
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
  announce(
    battle,
    referee,
    occasionOf(clash, { moment: 'has-rolled', subject: figure, stat, roll, influences }),
  );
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
  return statTest(battle, figure, stat, 1, [{ reason: PLAYERS_RULING, amount }]);
}
