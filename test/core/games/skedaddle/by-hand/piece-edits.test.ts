import { expect, test } from 'vitest';
import { scene } from '../scene';

const street = () =>
  scene({ Deputy: [10, 10], Judge: [10, 14] }, { Thug: [15, 10], Bandit: [30, 30] }, { horses: [[5, 5]] });

test('an edit logs what changed, and only that', () => {
  const game = street().edit('Deputy', {
    name: 'Deputy',
    wounds: 1,
    shocked: true,
    hidden: false,
    moveInches: 8,
    notes: undefined,
  });
  expect(game.log).toEqual(['By hand: Deputy has 1 wound, is shocked and has Move 8″.']);
  expect(game.figure('Deputy')).toMatchObject({ wounds: 1, shocked: true, moveInches: 8, notes: '' });
});

test('an impossible value is refused', () => {
  expect(street().whyNot('Deputy', { type: 'edit-figure', changes: { wounds: -1 } })).toMatch(/wounds/);
  expect(street().whyNot('Deputy', { type: 'edit-figure', changes: { sideId: 'side-9' } })).toMatch(/side/);
});

test('a second wound kills, counting a trait given in the same edit', () => {
  expect(street().edit('Thug', { wounds: 2 }).figure('Thug').status).toBe('dead');
  expect(
    street()
      .edit('Thug', { wounds: 2, traits: ['Tough'] })
      .figure('Thug').status,
  ).toBe('standing');
});

test('the revived have a wound to spare, and are nobody’s kill', () => {
  const game = street()
    .draw('Deputy')
    .act('Deputy', { type: 'shoot', slot: 0, target: 'Thug' }, [5, 5, 1, 1]);
  expect(game.edit('Thug', { status: 'standing' }).figure('Thug').wounds).toBe(1);
  expect(game.figure('Deputy').kills).toEqual([]);
});

test('placing a figure starts and ends close combat by contact', () => {
  const game = street();
  const meleesAt = (x) =>
    game.play({ type: 'place', pieceId: game.id('Deputy'), to: { x, y: 10 } }).battle.melees.length;
  expect([14, 13.9].map(meleesAt)).toEqual([1, 0]);
});

test('opponents can be set and cleared, but a friend is none', () => {
  const game = street();
  const against = (...names) =>
    ({ type: 'set-opponents', opponentIds: names.map((name) => game.id(name)) }) as const;
  expect(game.act('Deputy', against('Thug', 'Bandit')).battle.melees).toHaveLength(2);
  expect(game.act('Deputy', against()).battle.melees).toEqual([]);
  expect(game.whyNot('Deputy', against('Judge'))).toMatch(/Only enemies/);
});

test('a rider is unseated by hand, or with a horse that is killed or removed', () => {
  const horseId = street().battle.horses[0].id;
  for (const command of [
    street().commandFor('Deputy', { type: 'set-mount', horseId: null }),
    { type: 'set-animal-alive', animalId: horseId, alive: false },
    { type: 'remove-piece', pieceId: horseId },
  ] as const) {
    const game = street().seat('Deputy');
    expect(game.figure('Deputy').horseId).toBe(horseId);
    expect(game.play(command).figure('Deputy').horseId).toBeNull();
  }
});

test('a removed figure takes its cards with it, and is no loss', () => {
  const game = street().draw('Thug');
  game.play({ type: 'remove-piece', pieceId: game.id('Thug') });
  expect(game.battle.activation).toBeNull();
  expect(game.play({ type: 'end-turn' }).rolls).toEqual([]);
  expect(game.battle.deck.draw).toHaveLength(8);
});

test('actions can be given back', () => {
  const game = street()
    .draw('Thug')
    .play({ type: 'end-activation' })
    .play({ type: 'set-actions-left', actionsLeft: 1 });
  expect(game.act('Thug', { type: 'hide' }).battle.activation.ended).toBe(true);
});
