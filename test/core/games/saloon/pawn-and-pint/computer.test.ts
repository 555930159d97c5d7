import { expect, test } from 'vitest';
import { pawnAndPint as game } from '../../../../../src-core/games/saloon/pawn-and-pint/game';
import { play, shoot, table } from './table';

const computers = (healths, seed?) => table(healths, { computer: true, seed });

test('it leaves a person’s turn alone, and stops when the game does', () => {
  expect(game.computerCommand(table([5, 5]))).toBeNull();
  expect(game.computerCommand(computers([5, 0]))).toBeNull();
});

test('it aims at a rival on their last token, or else the healthiest', () => {
  expect(game.computerCommand(computers([1, 5, 1, 0]))).toEqual({ type: 'shoot', target: 2 });
  expect(game.computerCommand(computers([5, 2, 3, 4]))).toEqual({ type: 'shoot', target: 3 });
});

test.each([
  ['turns a Ricochet on whoever it puts out', [5, 5, 4, 1], 3, 0, [3]],
  ['never wastes a Snap Shot’s second target', [5, 5, 4], 4, 0, [2]],
  ['takes a Hat Trick for 3 in a duel', [5, 5], 8, 0, []],
  ['takes a Hat Trick for 3 to put the target out', [5, 3, 5, 5], 8, 0, []],
  ['spreads a Hat Trick to put two out', [5, 5, 1, 4, 1], 8, 1, [2, 4]],
])('it %s', (_, healths, face, effect, others) => {
  expect(game.computerCommand(shoot(computers(healths), 1, face))).toEqual({
    type: 'choose',
    effect,
    others,
  });
});

test('its pick between equal targets tells nothing of the coming roll', () => {
  const pairs = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const state = computers([5, 5, 5], String(seed));
    const { target, face } = play(state, game.computerCommand(state)).state.shot;
    pairs.add(`${target} ${face}`);
  }
  expect(pairs.size).toBe(2 * 10);
});
