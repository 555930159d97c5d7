import { expect, test } from 'vitest';
import { scene } from '../scene';

const reload = { type: 'reload', slot: 0 } as const;

test.each([
  ['Shotgun', [1, 1, 1]],
  ['Derringer', [1]],
  ['Muzzle-loader', [1]],
])('a %s has one shot, then needs a Reload', (weapon, misses) => {
  const game = scene({ Deputy: { at: [10, 10], weapons: [weapon] } }, { Thug: [14, 10] }).draw('Deputy');
  const shot = { type: 'shoot', slot: 0, target: 'Thug' } as const;
  expect(game.whyNot('Deputy', reload)).toMatch(/fully loaded/);
  game.act('Deputy', shot, misses).draw('Deputy');
  expect(game.whyNot('Deputy', shot)).toMatch(/is empty/);
  expect(game.act('Deputy', reload).whyNot('Deputy', shot)).toBeNull();
});

test('clearing a jam is an action, and loads nothing', () => {
  const game = scene({ Deputy: [10, 10] }, { Thug: [14, 10] }).draw('Deputy');
  expect(game.whyNot('Deputy', { type: 'clear-jam', slot: 0 })).toMatch(/not jammed/);
  game.edit('Deputy', { weapons: [{ name: 'Sixgun', shotsLeft: 2, jammed: true }] });
  game.act('Deputy', { type: 'clear-jam', slot: 0 });
  expect(game.figure('Deputy').weapons).toEqual([{ name: 'Sixgun', shotsLeft: 2, jammed: false }]);
  expect(game.battle.activation.actionsLeft).toBe(1);
});
