import type { Referee } from '../../../engine/game';
import { type Modifier, modifiersText, total } from '../../../engine/modifiers';
import { percent } from '../../../words';
import { clamp } from '../../../numbers';
import type { RuleSet } from '../state/rule-set';

export interface TestRequest {
  who: string;
  /** "Marksmanship", "its strike". */
  what: string;
  baseSides: number;
  count: number;
  modifiers: Modifier[];
  /** Why the test is rolled again if no die passes. */
  rerollReason: string | null;
}

/** One description feeds the roll, the explanation and the odds. */
export interface DiceTest extends TestRequest {
  sides: number;
  /** The lowest face that passes. */
  needs: number;
  /** Added to a face when two rolls are compared. */
  bonus: number;
}

export interface TestResult {
  passes: number;
  /** The best passing roll, or 0. */
  score: number;
}

export function describeTest({ settings }: RuleSet, request: TestRequest): DiceTest {
  const modifiers = request.modifiers.filter(({ amount }) => amount !== 0);
  const net = total(modifiers);
  const plain = { ...request, modifiers, sides: request.baseSides, needs: settings.passMark.value, bonus: 0 };
  if (net === 0) return plain;
  if (settings.modifiersAddToRoll.value)
    return { ...plain, needs: Math.max(1, plain.needs - net), bonus: net };

  const ladder = [...new Set([...settings.dieLadder.value, request.baseSides])].sort(
    (low, high) => low - high,
  );
  const rung = ladder.indexOf(request.baseSides) + net;
  const sides = ladder[clamp(rung, 0, ladder.length - 1)] ?? request.baseSides;
  return { ...plain, sides, needs: rung < 0 ? settings.belowLadderPassMark.value : plain.needs };
}

/** Turns the odds of each outcome of one roll, where index 0 is failure, into the odds with any reroll. */
function withReroll(test: DiceTest, odds: number[]): number[] {
  const failure = odds[0] ?? 0;
  if (test.rerollReason === null) return odds;
  return odds.map((chance, index) => (index === 0 ? failure * failure : chance * (1 + failure)));
}

/** The odds that exactly 0, 1, 2... dice pass. */
export function oddsOfPasses(test: DiceTest): number[] {
  const pass = Math.max(0, test.sides - test.needs + 1) / test.sides;
  let odds = [1];
  for (let die = 0; die < test.count; die++) {
    const before = odds;
    odds = [...before, 0].map((chance, passes) => chance * (1 - pass) + (before[passes - 1] ?? 0) * pass);
  }
  return withReroll(test, odds);
}

export function oddsOfPassing(test: DiceTest): number {
  return 1 - (oddsOfPasses(test)[0] ?? 0);
}

/** The odds of each `TestResult.score`, indexed by score. */
export function oddsOfScores(test: DiceTest): number[] {
  const noneAbove = (face: number): number => (Math.min(face, test.sides) / test.sides) ** test.count;
  const odds = Array.from({ length: Math.max(1, test.sides + test.bonus + 1) }, () => 0);
  odds[0] = noneAbove(test.needs - 1);
  for (let face = test.needs; face <= test.sides; face++) {
    odds[face + test.bonus] = noneAbove(face) - noneAbove(face - 1);
  }
  return withReroll(test, odds);
}

/** "D8, soft cover −1". */
export function workingOf(test: DiceTest): string {
  const modifiers = test.modifiers.length === 0 ? [] : [modifiersText(test.modifiers)];
  const reroll = test.rerollReason === null ? [] : [`reroll for ${test.rerollReason}`];
  return [`D${test.baseSides}`, ...modifiers, ...reroll].join(', ');
}

/** "2 × D6, needs 5+". */
export function diceOf(test: DiceTest): string {
  return `${test.count} × D${test.sides}, needs ${test.needs}+`;
}

function verdict(test: DiceTest, passes: number): string {
  if (test.count === 1) return passes > 0 ? 'passes' : 'fails';
  return `${passes} of ${test.count} ${passes === 1 ? 'passes' : 'pass'}`;
}

function workingWithOdds(test: DiceTest): string {
  const odds = `${percent(oddsOfPassing(test))} ${test.count > 1 ? 'that at least one passes' : 'to pass'}`;
  return `${workingOf(test)} → ${diceOf(test)}: ${odds}`;
}

function rollOnce(referee: Referee, test: DiceTest, purpose: string): TestResult {
  const { sides, count, needs } = test;
  const working = referee.keepsEvents ? workingWithOdds(test) : undefined;
  const faces = referee.roll({ sides, count, needs, purpose, working });
  const passing = faces.filter((face) => face >= needs);
  if (referee.keepsEvents) {
    const text = `${purpose} (D${sides}: ${faces.join(', ')}): ${verdict(test, passing.length)}.`;
    referee.record({ type: 'rolled', text, sides, faces, needs, working });
  }
  return { passes: passing.length, score: passing.length > 0 ? Math.max(...passing) + test.bonus : 0 };
}

export function rollTest(referee: Referee, test: DiceTest): TestResult {
  const result = rollOnce(referee, test, `${test.who} tests ${test.what}`);
  if (result.passes > 0 || test.rerollReason === null) return result;
  const again = `${test.who} rolls again for ${test.rerollReason}`;
  return rollOnce(referee, { ...test, rerollReason: null }, again);
}
