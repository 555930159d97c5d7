import { expect, test } from 'vitest';
import { undo } from '../../../../../src-core/engine/history';
import { allowanceOf } from '../../../../../src-core/games/skedaddle/actions/movement';
import { point, scene, type Spot } from '../scene';

const street = (options = {}) => scene({ Deputy: [10, 10], Judge: [10, 6] }, { Thief: [10, 15] }, options);
const to = (...spots: Spot[]) => ({ type: 'move', waypoints: spots.map(point) }) as const;

test.each([
  ['Deputy', 16, 10, 1],
  ['Deputy', 16.1, 10, 0],
  ['Thief', 18, 15, 1],
  ['Thief', 18.1, 15, 0],
])('%s moving from 10 to %d (at %d) has %d actions left', (name, x, y, left) => {
  expect(
    street()
      .draw(name)
      .act(name, to([x, y])).battle.activation.actionsLeft,
  ).toBe(left);
});

test('two Moves go 12.0″ and not 12.1″', () => {
  const game = street().draw('Deputy');
  expect(game.whyNot('Deputy', to([22, 10]))).toBeNull();
  expect(game.whyNot('Deputy', to([22.1, 10]))).toBe('That is 12.1″; Deputy can move 12″.');
});

test('a path is measured along its legs', () => {
  expect(
    street()
      .draw('Deputy')
      .act('Deputy', to([13, 10], [13, 14])).log,
  ).toEqual(['Deputy moves 7.0″.']);
});

test('the rest of a Move can follow for nothing, and undo returns it', () => {
  const game = street()
    .draw('Deputy')
    .act('Deputy', to([14, 10]))
    .act('Deputy', to([14, 12]));
  expect(game.battle.activation).toMatchObject({ actionsLeft: 1, moveLeftInches: 0 });
  expect(allowanceOf(undo(game.timeline).state, game.figure('Deputy'))).toEqual({
    paidInches: 2,
    nextInches: 2,
    totalInches: 8,
  });
});

test('a Move ends neither on a base nor touching an enemy', () => {
  const game = street().draw('Deputy');
  expect(game.whyNot('Deputy', to([10, 7]))).toBeNull();
  expect(game.whyNot('Deputy', to([10, 6.5]))).toBe('Judge is standing there.');
  expect(game.whyNot('Deputy', to([10, 13.9]))).toBeNull();
  expect(game.whyNot('Deputy', to([10, 14]))).toMatch(/Only a Charge/);
});

test('with no map, a Move only spends the action', () => {
  const game = street({ mapped: false }).draw('Deputy').act('Deputy', to());
  expect(game.log).toEqual(['Deputy moves up to 6″.']);
  expect(game.battle.activation.actionsLeft).toBe(1);
});
