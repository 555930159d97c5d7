import { expect, test } from 'vitest';
import { simulate } from '../../../../../src-core/games/saloon/simulate';
import { advise } from '../../../../../src-core/games/saloon/western-in-my-pocket/computer';
import { westernInMyPocket as game } from '../../../../../src-core/games/saloon/western-in-my-pocket/game';
import { foes, standingOn } from './table';

test('wins between a third and two thirds of its games', { timeout: 60_000 }, () => {
  const { wins } = simulate(game, { games: 150, seed: '1', players: 1 });
  expect(wins[0]).toBeGreaterThan(50);
  expect(wins[0]).toBeLessThan(100);
});

test.each([
  ['runs from a fatal fight', 'water-tower', { health: 3, phase: foes('gunslinger') }, { type: 'skedaddle' }],
  [
    'saves its shots',
    'water-tower',
    { gear: ['colt'], phase: foes('hired-gun') },
    { type: 'fight', weapons: [] },
  ],
  ['prefers the doctor to a rest', 'doctor', { health: 2 }, { type: 'use-tile' }],
  ['plants the dynamite', 'mine', { dynamite: true, health: 8 }, { type: 'use-tile' }],
])('%s', (_, tile, options, command) => {
  expect(advise(standingOn(tile, options)).command).toMatchObject(command);
});
