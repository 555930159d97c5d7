import { expect, test } from 'vitest';
import { describeTest, oddsOfPassing } from '../../../../../src-core/games/skedaddle/rules/dice-test';
import { houseRules, scene } from '../scene';

const duel = () => scene({ Soldier: [5, 5], Deputy: [5, 9] }, { Priest: [20, 5] });
const guts = (modifier: number) => ({ type: 'test', stat: 'guts', modifier }) as const;

test('5 passes and 4 fails; a Soldier shoots D12 and a Priest D6', () => {
  const aim = { type: 'test', stat: 'marksmanship', modifier: 0 } as const;
  expect(duel().act('Soldier', aim, [5]).log).toEqual(['Soldier tests Marksmanship (D12: 5): passes.']);
  expect(duel().act('Priest', aim, [4]).log).toEqual(['Priest tests Marksmanship (D6: 4): fails.']);
});

test.each([
  [-3, '1D6 6+'],
  [-2, '1D6 6+'],
  [-1, '1D6 5+'],
  [1, '1D10 5+'],
  [2, '1D12 5+'],
  [3, '1D20 5+'],
  [4, '1D20 5+'],
])('a D8 at %i is %s', (modifier, dice) => {
  expect(duel().act('Deputy', guts(modifier), [1]).rolls).toEqual([dice]);
});

test.each([
  [-2, '1D8 7+'],
  [1, '1D8 4+'],
  [9, '1D8 1+'],
])('added to the roll, a D8 at %i is %s', (modifier, dice) => {
  const game = duel().play({ type: 'set-switch', key: 'modifiersAddToRoll', on: true });
  expect(game.act('Deputy', guts(modifier), [1]).rolls).toEqual([dice]);
});

test('modifiers are summed before the die steps', () => {
  const modifiers = [
    { reason: 'fog', amount: -3 },
    { reason: 'luck', amount: 3 },
  ];
  const described = describeTest(houseRules, {
    who: '',
    what: '',
    baseSides: 8,
    count: 2,
    modifiers,
    rerollReason: null,
  });
  expect(oddsOfPassing(described)).toBe(0.75);
});

test('a roll shows its working', () => {
  expect(duel().act('Deputy', guts(1), [1]).events[0].working).toBe(
    'D8, players’ ruling +1 → 1 × D10, needs 5+: 60% to pass',
  );
});

test('a fractional modifier is refused', () => {
  expect(duel().whyNot('Deputy', guts(0.5))).toMatch(/whole number/);
});
