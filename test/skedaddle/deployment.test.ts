import { expect, test } from 'vitest';
import { numberedBuildings } from '../../src-core/skedaddle/deployment-zones';
import { loadReadyTown } from '../../src-core/skedaddle/ready-town';
import { scene } from './scene';

const waiting = (options = {}) => scene({ Deputy: [20, 20] }, { Thug: [25, 25] }, options);

test('posses stand wholly within 6″ of opposite edges, and further sides take the other two', () => {
  const game = waiting({ others: [{ Cowboy: [9, 9] }, { Priest: [30, 30] }] });
  const [west, east, north, south] = game
    .play({ type: 'deploy', deployment: { kind: 'edges' } })
    .battle.figures.map(({ position }) => position);
  for (const inches of [west.x, 48 - east.x, north.y, 48 - south.y])
    expect(inches + 0.5).toBeLessThanOrEqual(6);
});

test('each character rolls for a numbered building', () => {
  const deploy = { type: 'deploy', deployment: { kind: 'buildings' } } as const;
  expect(waiting().refusal(deploy)).toMatch(/numbered buildings/);
  const game = waiting({ layout: loadReadyTown() }).play(deploy, [2, 1]);
  const [first, second] = numberedBuildings(game.battle);
  for (const [name, { centre, widthInches, depthInches }] of [
    ['Deputy', second],
    ['Thug', first],
  ] as const) {
    expect(Math.abs(game.figure(name).position.x - centre.x)).toBeLessThan(widthInches / 2);
    expect(Math.abs(game.figure(name).position.y - centre.y)).toBeLessThan(depthInches / 2);
  }
});

test('the raiders’ edge is a secret until their first card', () => {
  const game = waiting().play({
    type: 'deploy',
    deployment: { kind: 'raiders', sideId: 'side-2', edge: 'north' },
  });
  expect(game.log.join()).not.toMatch(/north/);
  expect(game.draw('Deputy').figure('Thug').status).toBe('reserve');
  expect(game.draw('Thug').log.join()).toMatch(/north edge/);
  expect(game.figure('Thug').status).toBe('standing');
  expect(game.figure('Thug').position.y).toBeLessThan(6);
  expect(game.refusal({ type: 'deploy', deployment: { kind: 'edges' } })).toBe('The gunfight has begun.');
});
