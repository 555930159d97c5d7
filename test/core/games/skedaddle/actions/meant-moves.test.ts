import { describe, expect, test } from 'vitest';
import { commandOfDrag } from '../../../../../src-core/games/skedaddle/action-targets';
import { readDrag } from '../../../../../src-core/games/skedaddle/actions/dragging';
import { waypointsTo } from '../../../../../src-core/games/skedaddle/actions/meant-moves';
import { STRAIGHT } from '../../../../../src-core/table/paths';
import { mainStreet } from '../main-street';
import { point, type Scene, scene, type SceneOptions, type Spot } from '../scene';
import { effect } from '../ten-effects';

const ONE_MOVE = { type: 'one-move' } as const;

const deputyAt = (at: Spot, options: SceneOptions = {}) =>
  scene({ Deputy: at }, { Thug: [34, 28] }, options).draw('Deputy');

const dragOf = (game: Scene, to: Spot) => ({
  pieceId: game.id('Deputy'),
  to: point(to),
  corners: [],
  ontoId: null,
  byHand: false,
});

const dragged = (game: Scene, to: Spot, faces: number[] = []) =>
  game.play(commandOfDrag(game.battle, dragOf(game, to)), faces);

const across = (game: Scene) => game.figure('Deputy').position.x;

describe('a drag', () => {
  test.each([
    [15.9, 15.9, 1, '5.9″ of 6″'],
    [16.4, 16, 1, '6.0″ of 6″'],
    [16.7, 16, 1, '6.0″ of 6″'],
    [16.8, 16.8, 0, '6.8″ of 12″ · 2 actions'],
    [22.5, 22, 0, '12.0″ of 12″ · 2 actions'],
  ])('from 10″ to %s″ ends at %s″ with %s action left', (to, end, actionsLeft, label) => {
    const game = deputyAt([10, 10]);
    expect(readDrag(game.battle, dragOf(game, [to, 10])).label).toBe(label);
    expect(across(dragged(game, [to, 10]))).toBeCloseTo(end, 2);
    expect(game.battle.activation.actionsLeft).toBe(actionsLeft);
  });

  test('clearly past all that is left is still too far', () => {
    const game = deputyAt([10, 10]);
    expect(readDrag(game.battle, dragOf(game, [23, 10])).label).toBe('13.0″ of 12″ · too far');
  });

  test('stops at the end of a Move taken in two drags, and of the second Move', () => {
    const game = dragged(dragged(deputyAt([10, 10]), [14, 10]), [16.3, 10]);
    expect([across(game), game.battle.activation.actionsLeft]).toEqual([expect.closeTo(16, 2), 1]);
    expect(across(dragged(game, [22.4, 10]))).toBeCloseTo(22, 1);
  });

  test('stops on orders and on a free move', () => {
    const posse = () =>
      scene({ Sheriff: { at: [10, 13], traits: ['Command 2'] }, Deputy: [10, 10] }, { Thug: [34, 28] }).draw(
        'Sheriff',
      );
    expect(across(dragged(posse().play({ type: 'command' }), [16.4, 10]))).toBeCloseTo(16, 2);
    const { battle } = posse();
    const figures = battle.figures.map((figure) => ({ ...figure, freeActions: ['move' as const] }));
    expect(readDrag({ ...battle, figures }, dragOf(posse(), [16.4, 10]))).toMatchObject({
      label: '6.0″ of 6″',
      allowed: true,
    });
  });

  test('counts difficult ground in finding the stop', () => {
    // 3″ to the bank, and 3″ more buys 1.5″ of water.
    expect(across(dragged(deputyAt([9, 20], mainStreet()), [13.8, 20]))).toBeCloseTo(13.5, 2);
  });

  test('is not stopped on top of a friend', () => {
    const game = scene({ Deputy: [10, 10], Sheriff: [15.5, 10] }, { Thug: [34, 28] }).draw('Deputy');
    expect(across(dragged(game, [16.6, 10]))).toBe(16.6);
  });
});

describe('a click', () => {
  const clicked = (game: Scene, spot: Spot, course = STRAIGHT) =>
    waypointsTo(game.battle, game.figure('Deputy'), point(spot), course);

  test('goes round by the door, with no warning', () => {
    const game = deputyAt([18, 14], mainStreet());
    game.act('Deputy', { type: 'move', waypoints: clicked(game, [18, 11]) });
    expect(game.log).toEqual([expect.stringMatching(/^Deputy moves 4\.[89]″\.$/)]);
  });

  test('goes straight to a roof, and where there is no way in', () => {
    const game = deputyAt([18, 14], mainStreet());
    expect(clicked(game, [18, 12], { corners: [], roof: true })).toEqual([point([18, 12])]);
    game.play({ type: 'set-door', pieceId: 'saloon', index: 0, open: false });
    expect(clicked(game, [18, 11])).toEqual([point([18, 11])]);
  });
});

describe('“That was one move”', () => {
  test('gives the action back once, and leaves the figure where it is', () => {
    const game = dragged(deputyAt([10, 10]), [17, 10]).play(ONE_MOVE);
    expect(game.log).toEqual(['Deputy’s move counts as one Move.']);
    expect(across(game)).toBe(17);
    expect(game.battle.activation).toMatchObject({ actionsLeft: 1, actionsSpent: 1, ended: false });
    expect(game.refusal(ONE_MOVE)).not.toBeNull();
  });

  test('corrects a Move taken in two drags', () => {
    const game = dragged(dragged(deputyAt([10, 10]), [14, 10]), [17, 10]).play(ONE_MOVE);
    expect(game.battle.activation).toMatchObject({ actionsLeft: 1, moveLeftInches: 0 });
  });

  test('is refused after one Move, after two whole ones, and after another action', () => {
    const game = dragged(deputyAt([10, 10]), [16, 10]);
    expect(game.refusal(ONE_MOVE)).not.toBeNull();
    expect(dragged(game, [20, 10]).refusal(ONE_MOVE)).not.toBeNull();
    const long = dragged(deputyAt([10, 10]).play({ type: 'set-actions-left', actionsLeft: 3 }), [17, 10]);
    expect(long.act('Deputy', { type: 'other', text: 'spits' }).refusal(ONE_MOVE)).not.toBeNull();
  });

  test('is not offered once a marker has expired with the activation', () => {
    const marked = (until: string) => {
      const game = deputyAt([10, 10]);
      const marker = { name: 'Dusty', until, on: { figureId: game.id('Deputy') } };
      return dragged(game.play({ type: 'leave-status-marker', marker }), [17, 10]);
    };
    expect(marked('activation-ends').refusal(ONE_MOVE)).not.toBeNull();
    expect(marked('turn-ends').play(ONE_MOVE).battle.activation.actionsLeft).toBe(1);
  });

  test('does not set off an effect twice', () => {
    const game = scene({ Deputy: [10, 10] }, { Thug: [34, 28] });
    const effects = [effect({ when: 'activation-ends', do: [{ kind: 'shock' }] })];
    game.battle.figures[0].injuries = [{ name: 'Nerves', stat: 'guts', amount: -1, effects }];
    expect(dragged(game.draw('Deputy'), [17, 10]).figure('Deputy').shocked).toBe(true);
    expect(game.refusal(ONE_MOVE)).not.toBeNull();
  });

  test('does not let a rattlesnake strike twice', () => {
    const game = dragged(deputyAt([10, 10], { snakes: [[19, 10]] }), [17, 10], [1]);
    expect(game.refusal(ONE_MOVE)).toBe('A rattlesnake has struck since. Undo the move instead.');
  });
});
