import { describe, expect, it } from 'vitest';
import { readDrag, readMove } from '../../../../../src-core/games/skedaddle/actions/dragging';
import { readyToAct, whyNotOffered } from '../../../../../src-core/games/skedaddle/actions/offers';
import { conditionsOf, remindersFor } from '../../../../../src-core/games/skedaddle/flow/reminders';
import { specialTargets } from '../../../../../src-core/games/skedaddle/special-targets';
import { bestSlot, likeliestTargetId } from '../../../../../src-core/games/skedaddle/actions/targets';
import { scene } from '../scene';

describe('dragging', () => {
  const game = scene({ Deputy: [10, 10] }, { Bandit: [40, 40] }).draw('Deputy');
  const read = (name, x, byHand = false) =>
    readDrag(game.battle, {
      pieceId: game.id(name),
      to: { x, y: game.figure(name).position.y },
      byHand,
      corners: [],
      ontoId: null,
    });

  it('reads against one Move, then two, then refuses', () => {
    expect(read('Deputy', 16)).toMatchObject({ label: '6.0″ of 6″', allowed: true });
    const exactly = (x: number) => readMove(game.battle, game.figure('Deputy'), [{ x, y: 10 }]);
    expect(read('Deputy', 16.1)).toMatchObject({ label: '6.0″ of 6″', allowed: true });
    expect(exactly(16.1)).toMatchObject({ label: '6.1″ of 12″ · 2 actions', allowed: true });
    expect(exactly(22.1)).toMatchObject({ label: '12.1″ of 12″ · too far', allowed: false });
  });

  it('has no limit by hand, or for a figure whose card it is not', () => {
    expect(read('Deputy', 30, true)).toMatchObject({ label: '20.0″ by hand', allowed: true });
    expect(read('Bandit', 20)).toMatchObject({ label: '20.0″ by hand', allowed: true });
  });
});

describe('offers', () => {
  it('offers a charge at 6.0″ and not at 6.1″', () => {
    const offered = (x) => {
      const game = scene({ Deputy: [10, 10] }, { Bandit: [x, 10] }).draw('Deputy');
      return whyNotOffered(game.battle, game.figure('Deputy'), 'charge');
    };
    expect(offered(17)).toBeNull();
    expect(offered(17.1)).toBe('No enemy is in reach of a charge.');
  });

  it('hands the turn to the friends in range once a Command is given', () => {
    const game = scene({ Deputy: [40, 40] }, { 'Bad Man': [10, 10], Thug: [16, 10], Bandit: [10, 20] });
    game.draw('Bad Man').play({ type: 'command' });
    expect(readyToAct(game.battle).map(({ name }) => name)).toEqual(['Thug']);
  });
});

describe('targets', () => {
  it('passes over a nearer enemy who is hidden', () => {
    const game = scene({ Deputy: [10, 10] }, { Thug: [20, 10], Bandit: [24, 10] }).edit('Thug', {
      hidden: true,
    });
    expect(likeliestTargetId(game.battle, game.figure('Deputy'))).toBe(game.id('Bandit'));
  });

  it('picks the sixgun up close and the carbine beyond its reach', () => {
    const game = scene({ 'U.S. Marshal': [10, 10] }, { Thug: [15, 10], Bandit: [35, 10] });
    const slots = ['Thug', 'Bandit'].map((name) =>
      bestSlot(game.battle, game.figure('U.S. Marshal'), game.id(name)),
    );
    expect(slots).toEqual([0, 1]);
  });

  it('lists a knife for Jammed only after the guns, with the objection', () => {
    const game = scene({ Deputy: [10, 10] }, { Thug: { at: [20, 10], weapons: ['Knife', 'Shotgun'] } });
    game.play({ type: 'move-special', sideId: 'side-1', cardId: 'jammed#1', to: 'hand' });
    expect(
      specialTargets(game.battle, 'side-1', 'jammed#1').map(({ label, objection }) => [label, objection]),
    ).toEqual([
      ['Thug’s Shotgun', null],
      ['Thug’s Knife', 'The Knife is not a firearm, so it cannot jam.'],
    ]);
  });
});

it('notices a snake in reach, an empty gun and a side that must test', () => {
  const game = scene({ Deputy: [10, 10] }, { Thug: [30, 10], Bandit: [40, 10] }, { snakes: [[14, 10]] })
    .edit('Deputy', { weapons: [{ name: 'Sixgun', shotsLeft: 0, jammed: false }], wounds: 1 })
    .draw('Deputy')
    .edit('Thug', { status: 'dead' });
  expect(remindersFor(game.battle, game.figure('Deputy'))).toEqual([
    'Rattlesnake is 3.0″ away, and will strike if Deputy stays.',
    'Deputy’s Sixgun is empty.',
    'Outlaws must test to skedaddle at the start of the next turn.',
  ]);
  expect(conditionsOf(game.battle, game.figure('Deputy'))).toEqual(['wounded', 'empty']);
});
