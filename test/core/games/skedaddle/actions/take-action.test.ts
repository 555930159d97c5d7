import { expect, test } from 'vitest';
import { scene } from '../scene';

const drawn = () => scene({ Deputy: [10, 10] }, { Thug: [16, 10] }).draw('Deputy');
const wait = { type: 'other', text: 'Waits.' } as const;
const shot = { type: 'shoot', slot: 0, target: 'Thug' } as const;

test('an activation is two actions, for the character drawn', () => {
  const game = drawn().act('Deputy', wait);
  expect(game.log).toEqual(['Deputy: Waits.']);
  expect(game.whyNot('Thug', wait)).toBe('It is not Thug’s card.');
  expect(game.act('Deputy', wait).whyNot('Deputy', wait)).toBe('Deputy has no actions left.');
});

test('only one action is an attack', () => {
  const game = drawn().act('Deputy', shot, [1, 1]);
  expect(game.whyNot('Deputy', shot)).toMatch(/allows 1 attack/);
  expect(game.whyNot('Deputy', { type: 'charge', target: 'Thug' })).toMatch(/allows 1 attack/);
  expect(game.whyNot('Deputy', wait)).toBeNull();
});

test('“Allow anyway” waives a rule, but cannot make the dead act', () => {
  const game = drawn().act('Thug', wait, [], { waive: true });
  expect(game.log[0]).toBe('Allowed anyway: It is not Thug’s card.');
  game.edit('Thug', { status: 'dead' });
  expect(game.refusal(game.commandFor('Thug', wait), { waive: true })).toBe('Thug is dead.');
});
