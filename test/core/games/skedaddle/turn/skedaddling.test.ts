import { expect, test } from 'vitest';
import { scene } from '../scene';

const losing = () =>
  scene(
    { Deputy: [5, 5] },
    { Thug: [20, 5], Bandit: [20, 9], Thief: [20, 13], Cowboy: [20, 17] },
    { horses: [[30, 30]] },
  )
    .draw('Deputy')
    .edit('Thief', { status: 'dead' });

test('a side that has lost less than half does not test', () => {
  expect(losing().play({ type: 'end-turn' }).rolls).toEqual([]);
});

test('at half, each tests Guts or flees at the start of the turn, taking any horse', () => {
  const game = losing().edit('Cowboy', { status: 'fled' }).seat('Bandit').play({ type: 'end-turn' }, [5, 4]);
  expect(game.rolls).toEqual(['1D8 5+', '1D6 5+']);
  expect([game.figure('Thug').status, game.figure('Bandit').status]).toEqual(['standing', 'fled']);
  expect(game.battle.horses).toEqual([]);
});
