import { expect, test } from 'vitest';
import { scene } from '../scene';

test('a shocked character can only Recover, with a Guts test', () => {
  const game = scene({ Sheriff: [10, 10] }, { Thug: [15, 10] }).draw('Sheriff');
  expect(game.whyNot('Sheriff', { type: 'recover' })).toBe('Sheriff is not shocked.');
  game.edit('Sheriff', { shocked: true });
  expect(game.whyNot('Sheriff', { type: 'move', waypoints: [] })).toMatch(/can only Recover/);
  expect(game.refusal({ type: 'trade-for-special' })).toMatch(/can only Recover/);
  expect(game.act('Sheriff', { type: 'recover' }, [4]).figure('Sheriff').shocked).toBe(true);
  expect(game.act('Sheriff', { type: 'recover' }, [5]).figure('Sheriff').shocked).toBe(false);
  expect(game.rolls).toEqual(['1D12 5+']);
});
