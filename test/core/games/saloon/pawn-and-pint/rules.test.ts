import { describe, expect, test } from 'vitest';
import { freshChance } from '../../../../../src-core/engine/chance';
import { pawnAndPint as game } from '../../../../../src-core/games/saloon/pawn-and-pint/game';
import { freshShootout } from '../../../../../src-core/games/saloon/pawn-and-pint/state';
import { choose, healths, play, shoot, table } from './table';

test('the youngest starts, the seats keep their order, and everyone has five tokens', () => {
  const seats = ['Ann', ' Bo ', 'Cy'].map((name) => ({ name, computer: false }));
  const state = freshShootout(freshChance('x'), seats, 1);
  expect(game.contenders(state)).toEqual(['Bo', 'Cy', 'Ann']);
  expect([state.shooter, healths(state)]).toEqual([0, [5, 5, 5]]);
});

describe('the chart', () => {
  test.each([
    [1, 'Out of Ammo', [1, 5, 3], [1, 5, 3]],
    [2, 'Shot of Whiskey', [1, 4, 3], [2, 4, 3]],
    [2, 'Shot of Whiskey', [5, 4, 3], [5, 4, 3]],
    [3, 'Ricochet', [5, 5, 3], [5, 5, 2]],
    [3, 'Ricochet', [5, 5, 0], [4, 5, 0]],
    [4, 'Snap Shot', [5, 5, 0], [5, 4, 0]],
    [5, 'What’s Up Doc', [1, 1, 3], [4, 1, 3]],
    [5, 'What’s Up Doc', [3, 1, 3], [5, 1, 3]],
    [6, 'Cool Hand', [5, 5, 3], [5, 4, 3]],
    [7, 'Stray Bullet', [5, 5, 3], [4, 5, 3]],
    [9, 'Blaze Away', [5, 4, 0, 1], [4, 3, 0, 0]],
    [10, 'Dead Eye', [5, 5, 3], [5, 1, 3]],
    [10, 'Dead Eye', [5, 2, 3], [5, 0, 3]],
  ])('%i, %s, turns %j into %j', (face, name, before, after) => {
    const { state, entry } = play(table(before), { type: 'shoot', target: 1 }, [face]);
    expect(healths(state)).toEqual(after);
    expect(entry.events[0].text).toBe(`Ann shoots at Bo: ${name}.`);
  });

  const rolled = (face) => shoot(table([5, 5, 5, 5, 5, 0]), 1, face);

  test('a Ricochet hits the bystander of the shooter’s choice', () => {
    expect(healths(choose(rolled(3), [3]))).toEqual([5, 5, 5, 4, 5, 0]);
  });

  test('a Snap Shot may take in one more, or nobody', () => {
    expect(healths(choose(rolled(4), [4]))).toEqual([5, 4, 5, 5, 4, 0]);
    expect(healths(choose(rolled(4), []))).toEqual([5, 4, 5, 5, 5, 0]);
  });

  test('a Hat Trick is 3 on the target, or 1 on the target and up to two more', () => {
    expect(healths(choose(rolled(8), []))).toEqual([5, 2, 5, 5, 5, 0]);
    expect(healths(choose(rolled(8), [], 1))).toEqual([5, 4, 5, 5, 5, 0]);
    expect(healths(choose(rolled(8), [3], 1))).toEqual([5, 4, 5, 4, 5, 0]);
    expect(healths(choose(rolled(8), [4, 2], 1))).toEqual([5, 4, 4, 5, 4, 0]);
  });

  test.each([
    ['a Ricochet into nobody', 3, 0, []],
    ['a Ricochet into the shooter while a bystander lives', 3, 0, [0]],
    ['a Ricochet into the target', 3, 0, [1]],
    ['a Ricochet into someone who is out', 3, 0, [5]],
    ['a Snap Shot at two more', 4, 0, [2, 3]],
    ['a Snap Shot at the shooter', 4, 0, [0]],
    ['a Hat Trick for 3 with an extra target', 8, 0, [2]],
    ['a Hat Trick at three more', 8, 1, [2, 3, 4]],
    ['a Hat Trick at one seat twice', 8, 1, [2, 2]],
    ['a third kind of Hat Trick', 8, 2, []],
  ])('%s is refused', (_, face, effect, others) => {
    expect(() => choose(rolled(face), others, effect)).toThrow('does not offer that choice');
  });

  test('a choice comes after its roll, and before the next', () => {
    expect(() => choose(table([5, 5]), [])).toThrow('nothing to choose');
    expect(() => shoot(rolled(8), 2, 1)).toThrow('Ann has a choice to make first.');
  });
});

describe('the turn', () => {
  test.each([
    ['passes to the target', [5, 5, 5], 0, 2, 1, 2],
    ['passes to the target when the shooter goes out', [1, 5, 5], 0, 2, 7, 2],
    ['stays with a shooter who puts the target out', [5, 5, 4], 1, 2, 10, 1],
    ['falls to the next living seat when both go out', [3, 1, 0, 3, 1], 1, 4, 9, 3],
    ['comes round the table when both go out', [1, 3, 3, 1], 3, 0, 9, 1],
  ])('%s', (_, before, shooter, target, face, next) => {
    expect(shoot(table(before, { shooter }), target, face).shooter).toBe(next);
  });

  test.each([
    [0, 'Ann must aim at someone else.'],
    [2, 'Cy is already out.'],
    [3, 'Nobody sits there.'],
  ])('cannot be spent on seat %i', (target, reason) => {
    expect(() => shoot(table([5, 5, 0]), target, 6)).toThrow(reason);
  });
});

test('the last one with a token wins, and nothing more is played', () => {
  const state = shoot(table([1, 2]), 1, 7);
  expect(game.outcome(state)).toBe(1);
  expect(game.summarize(state)).toMatchObject({ progress: 'Bo wins', finished: true });
  expect(() => shoot(state, 1, 6)).toThrow('The shootout is over.');
});

test('Blaze Away on everyone’s last token is a draw', () => {
  const state = shoot(table([1, 1, 1]), 1, 9);
  expect(game.outcome(state)).toBe('draw');
  expect(game.summarize(state)).toMatchObject({ progress: 'A draw', finished: true });
});

test.each([
  ['odd', 7, 'wins'],
  ['odd', 10, 'loses'],
  ['even', 10, 'wins'],
  ['even', 1, 'loses'],
])('calling %s on a %i %s the dispute, and changes nothing else', (call, face, verdict) => {
  const before = table([5, 3]);
  const { state, entry } = play(before, { type: 'dispute', caller: 1, call }, [face]);
  expect(entry.events[0].text).toBe(`Bo calls ${call}, and ${verdict} the dispute.`);
  expect(state).toEqual(before);
});

test('a save whose shooter has no seat is not accepted', () => {
  expect(game.stateSchema.safeParse(table([5, 5], { shooter: 2 })).success).toBe(false);
});
