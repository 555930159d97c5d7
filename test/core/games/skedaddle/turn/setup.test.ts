import { expect, test } from 'vitest';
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
