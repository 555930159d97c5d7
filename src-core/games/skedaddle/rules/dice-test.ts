import type { Referee } from '../../../engine/game';
import { type Modifier, modifiersText, total } from '../../../engine/modifiers';
import { listed, percent, signed } from '../../../words';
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
  /** A reason for each failed die that is then rolled again. */
  dieRerolls?: string[];
  /** Why `count` is not the usual number. */
  extraDice?: Modifier[];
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
  /** As they lie after any reroll. */
  faces: number[];
}

function ladderWith(dice: readonly number[], sides: number): readonly number[] {
  const isReady = dice.includes(sides) && dice.every((die, at) => at === 0 || die > (dice[at - 1] ?? 0));
  return isReady ? dice : [...new Set([...dice, sides])].sort((low, high) => low - high);
}

export function describeTest({ settings }: RuleSet, request: TestRequest): DiceTest {
  const modifiers = request.modifiers.filter(({ amount }) => amount !== 0);
  const net = total(modifiers);
  const plain = { sides: request.baseSides, needs: settings.passMark.value, bonus: 0, ...request, modifiers };
  if (net === 0) return plain;
  if (settings.modifiersAddToRoll.value)
    return { ...plain, needs: Math.max(1, plain.needs - net), bonus: net };

  const ladder = ladderWith(settings.dieLadder.value, request.baseSides);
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

/** The odds that exactly 0, 1, 2... dice pass, before any reroll. */
export function oddsOfOneRoll(test: Pick<DiceTest, 'sides' | 'needs'>, count: number): number[] {
  const pass = Math.max(0, test.sides - test.needs + 1) / test.sides;
  const odds = [1];
  for (let die = 0; die < count; die++) {
    odds.push(0);
    for (let passes = die + 1; passes >= 0; passes--)
      odds[passes] = (odds[passes] ?? 0) * (1 - pass) + (passes > 0 ? (odds[passes - 1] ?? 0) * pass : 0);
  }
  return odds;
}

function diceRerolled(test: DiceTest, passes: number): number {
  return Math.min(test.dieRerolls?.length ?? 0, test.count - passes);
}

/** The odds that exactly 0, 1, 2... dice pass. */
export function oddsOfPasses(test: DiceTest): number[] {
  const first = withReroll(test, oddsOfOneRoll(test, test.count));
  if (!test.dieRerolls?.length) return first;
  const odds = first.map(() => 0);
  first.forEach((chance, passes) => {
    oddsOfOneRoll(test, diceRerolled(test, passes)).forEach((again, more) => {
      odds[passes + more] = (odds[passes + more] ?? 0) + chance * again;
    });
  });
  return odds;
}

export function oddsOfPassing(test: DiceTest): number {
  return 1 - (oddsOfPasses(test)[0] ?? 0);
}

/** The odds of each `TestResult.score`, indexed by score. */
export function oddsOfScores(test: DiceTest): number[] {
  const byPasses = oddsOfPasses(test);
  // However a die came to pass, it is as likely to show one passing face as another.
  const noneAbove = (face: number): number => {
    const share = (face - test.needs + 1) / (test.sides - test.needs + 1);
    return byPasses.reduce((sum, chance, passes) => sum + chance * share ** passes, 0);
  };
  const odds = Array.from({ length: Math.max(1, test.sides + test.bonus + 1) }, () => 0);
  odds[0] = byPasses[0] ?? 0;
  for (let face = test.needs; face <= test.sides; face++) {
    odds[face + test.bonus] = noneAbove(face) - noneAbove(face - 1);
  }
  return odds;
}

/** "D8, soft cover −1". */
export function workingOf(test: DiceTest): string {
  const modifiers = test.modifiers.length === 0 ? [] : [modifiersText(test.modifiers)];
  const reroll = test.rerollReason === null ? [] : [`reroll for ${test.rerollReason}`];
  const dice = (test.extraDice ?? []).map(
    ({ reason, amount }) => `${reason} ${signed(amount)} ${Math.abs(amount) === 1 ? 'die' : 'dice'}`,
  );
  const dieRerolls = (test.dieRerolls ?? []).map((reason) => `reroll one die for ${reason}`);
  return [`D${test.baseSides}`, ...modifiers, ...dice, ...reroll, ...dieRerolls].join(', ');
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
  return { passes: passing.length, score: passing.length > 0 ? Math.max(...passing) + test.bonus : 0, faces };
}

/** Makes the rerolls that a test allows: the whole of it if no die passed, and then single dice that failed. */
export function rollAgain(referee: Referee, test: DiceTest, first: TestResult): TestResult {
  const whole =
    first.passes > 0 || test.rerollReason === null
      ? first
      : rollOnce(
          referee,
          { ...test, rerollReason: null },
          `${test.who} rolls again for ${test.rerollReason}`,
        );
  const count = diceRerolled(test, whole.passes);
  if (count === 0) return whole;
  const reasons = listed([...new Set(test.dieRerolls?.slice(0, count))]);
  const purpose = `${test.who} rolls ${count === 1 ? 'one die' : `${count} dice`} again for ${reasons}`;
  const again = rollOnce(
    referee,
    { ...test, count, rerollReason: null, dieRerolls: [], extraDice: [] },
    purpose,
  );
  return {
    passes: whole.passes + again.passes,
    score: Math.max(whole.score, again.score),
    faces: [...whole.faces.toSorted((low, high) => low - high).slice(count), ...again.faces],
  };
}

export function rollTest(referee: Referee, test: DiceTest): TestResult {
  return rollAgain(referee, test, rollOnce(referee, test, `${test.who} tests ${test.what}`));
}
