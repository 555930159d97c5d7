import fc from 'fast-check';
import { expect, test } from 'vitest';
import { totalCents } from '../../../../../src-core/games/skedaddle/posse/prices';
import { loadReadyTown } from '../../../../../src-core/games/skedaddle/rules/ready-town';
import { createBattle, quickGunfight } from '../../../../../src-core/games/skedaddle/turn/setup';
import { houseRules, sheetOf } from '../scene';

test('a quick gunfight is six blue Lawmen against six red Outlaws, with horses and a snake', () => {
  const battle = quickGunfight(houseRules, 'one');
  expect(battle.sides.map(({ colour }) => colour)).toEqual(['blue', 'red']);
  expect(battle.figures.map(({ sideId }) => sideId.at(-1)).join('')).toBe('111111222222');
  expect(battle.horses.length * battle.snakes.length).toBeGreaterThan(0);
  expect(quickGunfight(houseRules, 'one')).toEqual(battle);
  expect(quickGunfight(houseRules, 'two').figures).not.toEqual(battle.figures);
});

function pricesOf({ rules, sides, figures }) {
  const armed = figures.map((figure) => ({ ...figure, weapons: figure.weapons.map(({ name }) => name) }));
  return sides.map(({ id }) =>
    totalCents(
      rules,
      armed.filter(({ sideId }) => sideId === id),
    ),
  );
}

test('a quick gunfight’s dearer posse costs at most a tenth more than the other', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const prices = pricesOf(quickGunfight(houseRules, seed));
      expect(Math.max(...prices) * 10).toBeLessThanOrEqual(Math.min(...prices) * 11);
    }),
    { seed: 14, numRuns: 200 },
  );
});

test('rules in which no deal is close in price still give a quick gunfight', () => {
  const characterTypes = houseRules.characterTypes
    .filter(({ allegiance }) => allegiance !== 'neutral')
    .map((type) => ({ ...type, priceCents: type.allegiance === 'lawman' ? 90_000 : 100 }));
  expect(quickGunfight({ ...houseRules, characterTypes }, 'dear').figures).toHaveLength(12);
});

test.each([1, 7])('%i sides are refused', (length) => {
  const sides = Array.from({ length }, () => ({
    name: 'Side',
    allegiance: 'neutral' as const,
    posse: [sheetOf('Cowboy')],
  }));
  expect(() =>
    createBattle(houseRules, { title: 'Fight', seed: '', layout: loadReadyTown(), sides }),
  ).toThrow('2 to 6 sides');
});
