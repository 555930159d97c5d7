import { expect, test } from 'vitest';
import { point, type Scene, scene, type Spot } from '../scene';

const shift = (game: Scene, names: string[], by: Spot) =>
  game.play({ type: 'place-group', pieceIds: names.map((name) => game.id(name)), byInches: point(by) });
const spots = (game: Scene) => game.battle.figures.map(({ position: { x, y } }) => [x, y]);

test('a group is placed in one step, and keeps its shape at the table’s edge', () => {
  const game = scene({ Deputy: [10, 10], Sheriff: [3, 14] }, { Thug: [30, 30] });
  shift(game, ['Deputy', 'Sheriff'], [-8, 4]);
  expect(spots(game)).toEqual([
    [7, 14],
    [0, 18],
    [30, 30],
  ]);
  expect([game.timeline.entries.length, game.log]).toEqual([1, ['By hand: a group of 2 is moved 5.0″.']]);
});

test('a rider and the horse move once, though both are named', () => {
  const game = scene({ Deputy: [10, 10] }, { Thug: [30, 30] }, { horses: [[10, 10]] }).seat('Deputy');
  shift(game, ['Deputy', game.battle.horses[0].id], [2, 0]);
  expect([spots(game)[0], game.battle.horses[0].position]).toEqual([[12, 10], point([12, 10])]);
});

test('those who end in contact are in close combat, and stay so when moved together', () => {
  const game = shift(scene({ Deputy: [10, 10] }, { Thug: [14, 10] }), ['Deputy'], [3, 0]);
  expect(shift(game, ['Deputy', 'Thug'], [5, 5]).battle.melees).toHaveLength(1);
  expect(shift(game, ['Thug'], [5, 5]).battle.melees).toEqual([]);
});
