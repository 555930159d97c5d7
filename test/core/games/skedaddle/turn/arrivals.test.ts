import { expect, test } from 'vitest';
import { scene, sheetOf } from '../scene';

test('a newcomer gets a name of its own, and its cards join the draw pile', () => {
  const game = scene({ Deputy: [5, 5] }, { Thug: [20, 5] }).draw('Deputy');
  game.play({ type: 'add-figure', sideId: 'side-2', character: sheetOf('Thug') });
  expect(game.log).toEqual(['Thug 2 joins Outlaws.']);
  expect(game.battle.deck.draw).toHaveLength(7);
  expect(game.figure('Thug 2').position.x).toBeGreaterThan(42);
});

test('an animal can be added anywhere', () => {
  const game = scene({ Deputy: [5, 5] }, { Thug: [20, 5] }).play({
    type: 'add-animal',
    kind: 'snake',
    at: { x: 1, y: 2 },
  });
  expect(game.battle.snakes).toMatchObject([{ alive: true, position: { x: 1, y: 2 } }]);
});
