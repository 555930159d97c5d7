import { expect, test } from 'vitest';
import { planShot } from '../../../../../src-core/games/skedaddle/actions/shooting';
import { scene } from '../scene';

const range = (inches: number, options = {}) =>
  scene({ Sheriff: [10, 10], Soldier: [10, 12] }, { Thug: [11 + inches, 10] }, options).draw('Sheriff');
const shot = (reading?) => ({ type: 'shoot', slot: 0, target: 'Thug', reading }) as const;
const dice = (game, reading?) => game.act('Sheriff', shot(reading), [1, 1]).rolls[0];

test('a sixgun rolls 2 dice and a carbine 1', () => {
  expect(dice(range(5))).toBe('2D10 5+');
  expect(range(5).draw('Soldier').act('Soldier', shot(), [1]).rolls).toEqual(['1D12 5+']);
});

test.each([
  [2, '2D12 5+'],
  [2.1, '2D10 5+'],
  [8, '2D10 5+'],
  [8.1, '2D8 5+'],
  [16, '2D8 5+'],
])('a D10 sixgun at %d″ rolls %s', (inches, expected) => {
  expect(dice(range(inches))).toBe(expected);
});

test('soft cover is −1, hard cover −2, a wound −1 and the saddle −1', () => {
  expect(dice(range(5), { cover: 'soft' })).toBe('2D8 5+');
  expect(dice(range(5), { cover: 'hard' })).toBe('2D6 5+');
  expect(dice(range(5).edit('Sheriff', { wounds: 1 }))).toBe('2D8 5+');
  const mounted = () => range(5, { horses: [[10, 10]] }).seat('Sheriff');
  expect(dice(mounted())).toBe('2D8 5+');
  expect(dice(mounted().edit('Sheriff', { traits: ['Born in the saddle'] }))).toBe('2D10 5+');
});

test('no shot past long range, without sight, from close combat, or with an empty or jammed gun', () => {
  const armed = (shotsLeft, jammed) =>
    range(5).edit('Sheriff', { weapons: [{ name: 'Sixgun', shotsLeft, jammed }] });
  expect(range(16.1).whyNot('Sheriff', shot())).toBe('Thug is 16.1″ away; the Sixgun reaches 16″.');
  expect(range(5).whyNot('Sheriff', shot({ cover: 'blocked' }))).toBe('Sheriff cannot see Thug.');
  expect(armed(0, false).whyNot('Sheriff', shot())).toMatch(/is empty/);
  expect(armed(1, true).whyNot('Sheriff', shot())).toMatch(/is jammed/);
  const brawl = range(0);
  brawl.act('Sheriff', { type: 'set-opponents', opponentIds: [brawl.id('Thug')] });
  expect(brawl.whyNot('Sheriff', shot())).toMatch(/in close combat/);
});

test('no shot at a friend, or at a friend’s horse', () => {
  const game = range(5, { horses: [[10, 14]] }).seat('Soldier');
  for (const target of ['Soldier', game.battle.horses[0].id]) {
    expect(game.whyNot('Sheriff', { ...shot(), target })).toMatch(/own side/);
  }
});

test('with no map, the tape or a band gives the range', () => {
  const unmapped = () => range(30, { mapped: false });
  expect(dice(unmapped())).toBe('2D10 5+');
  expect(dice(unmapped(), { inches: 8.1 })).toBe('2D8 5+');
  expect(dice(unmapped(), { band: 'point-blank' })).toBe('2D12 5+');
  expect(unmapped().whyNot('Sheriff', shot({ inches: 16.1 }))).toMatch(/reaches 16″/);
});

test('the odds of two D10 against Agility D6', () => {
  const game = range(5);
  const { odds } = planShot(game.battle, game.figure('Sheriff'), { slot: 0, targetId: game.id('Thug') });
  // Each die wounds 6/10 × 4/6 = 0.4 of the time.
  expect(odds).toEqual({
    hit: expect.closeTo(0.84),
    wound: expect.closeTo(0.64),
    kill: expect.closeTo(0.16),
  });
});
