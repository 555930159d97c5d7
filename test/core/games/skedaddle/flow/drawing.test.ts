import { expect, test } from 'vitest';
import { scene } from '../scene';

const town = (options = {}) =>
  scene({ Deputy: [5, 5], Judge: [5, 9], Soldier: [5, 13] }, { Thug: [20, 5] }, options);
const drawMany = (game, count: number) =>
  Array.from({ length: count }, () => game.play({ type: 'draw' }).battle.activation);
const JOKER = 'side-1-joker#1';

test('a turn is two cards a character and a joker a side, and unspent actions never block it', () => {
  const game = town();
  expect(new Set(drawMany(game, 10).map(({ cardId }) => cardId)).size).toBe(10);
  expect(game.battle).toMatchObject({ turn: 1, deck: { draw: [] } });
  expect(game.play({ type: 'draw' }).battle.turn).toBe(2);
  expect(game.battle.deck.draw).toHaveLength(9);
});

test.each(['dead', 'fled'] as const)('cards of the %s are skipped', (status) => {
  const game = town().edit('Judge', { status });
  expect(drawMany(game, 8).map(({ figureId }) => figureId)).not.toContain(game.id('Judge'));
  expect(game.battle.turn).toBe(1);
  expect(game.play({ type: 'draw' }).battle.turn).toBe(2);
});

test('a joker draws its side a special card, which goes back with it', () => {
  const game = town().play({ type: 'draw', cardId: JOKER });
  expect(game.battle.sides.map(({ specials }) => specials.hand.length)).toEqual([2, 1]);
  expect(game.play({ type: 'put-back', cardId: JOKER }).battle.sides[0].specials.hand).toHaveLength(1);
});

test('a real deck is followed card by card into the next turn', () => {
  const game = town({ realDeck: true }).play({ type: 'draw', cardId: JOKER });
  expect(game.refusal({ type: 'draw', cardId: JOKER })).toMatch(/already been drawn/);
  for (const cardId of game.battle.deck.draw) {
    expect(game.play({ type: 'draw', cardId }).battle).toMatchObject({ turn: 1, activation: { cardId } });
  }
  expect(game.play({ type: 'draw', cardId: JOKER }).battle.turn).toBe(2);
});

test('a card drawn by mistake goes back without undoing what came after', () => {
  const game = town().draw('Deputy');
  const { cardId } = game.battle.activation;
  game.draw('Thug').act('Thug', { type: 'hide' }).play({ type: 'put-back', cardId });
  expect(game.battle.deck.draw).toContain(cardId);
  expect(game.figure('Thug').hidden).toBe(true);
  expect(game.battle.activation).toMatchObject({ figureId: game.id('Thug'), actionsLeft: 1 });
});

test('the current card, or one to come, can be skipped', () => {
  const game = town().draw('Deputy').play({ type: 'skip-card', cardId: JOKER });
  game.play({ type: 'skip-card', cardId: game.battle.activation.cardId });
  expect(game.battle.activation).toBeNull();
  expect(game.battle.deck.discard).toHaveLength(2);
});

const handSizes = (game) => game.battle.sides.map(({ specials }) => specials.hand.length);
const putBackLatest = (game) => game.play({ type: 'put-back', cardId: game.battle.deck.discard.at(-1) });

test('a joker put back after later cards still returns its special card, and only once', () => {
  const game = town().play({ type: 'draw', cardId: JOKER }).draw('Thug');
  expect(handSizes(game.play({ type: 'put-back', cardId: JOKER }))).toEqual([1, 1]);
  game.play({ type: 'skip-card', cardId: JOKER }).play({ type: 'put-back', cardId: JOKER });
  expect(handSizes(game)).toEqual([1, 1]);
});

test('a joker’s special card that has left the hand stays spent, and the log says so', () => {
  const game = town().play({ type: 'draw', cardId: JOKER });
  const cardId = game.battle.activation.specialDrawn;
  game.play({ type: 'move-special', sideId: 'side-1', cardId, to: 'discard' });
  expect(handSizes(putBackLatest(game))).toEqual([1, 1]);
  expect(game.log.at(-1)).toMatch(/stays spent/);
});

test('a card lost to a Dust Devil and put back leaves the Dust Devil waiting', () => {
  const game = town().draw('Deputy');
  game.play({ type: 'move-special', sideId: 'side-1', cardId: 'dust-devil#1', to: 'hand' });
  game.play({ type: 'play-special', sideId: 'side-1', cardId: 'dust-devil#1', targetId: 'side-2' });
  expect(game.draw('Thug').battle.sides[1].cardsToSkip).toBe(0);
  expect(putBackLatest(game).battle.sides[1].cardsToSkip).toBe(1);
  expect(game.draw('Thug').battle.activation).toBeNull();
});

test('raiders go back with the card that brought them on, unless they have moved or drawn another', () => {
  const raid = () =>
    town()
      .play({ type: 'deploy', deployment: { kind: 'raiders', sideId: 'side-2', edge: 'north' } })
      .draw('Thug');
  expect(putBackLatest(raid()).figure('Thug').status).toBe('reserve');

  const moved = raid();
  const { x, y } = moved.figure('Thug').position;
  moved.act('Thug', { type: 'move', waypoints: [{ x, y: y + 2 }] });
  expect(putBackLatest(moved).figure('Thug').status).toBe('standing');

  const twice = raid().draw('Thug');
  twice.play({ type: 'put-back', cardId: twice.battle.deck.discard[0] });
  expect(twice.figure('Thug').status).toBe('standing');
});

test('after the shuffle, a dead figure’s card starts the new turn', () => {
  const game = town({ realDeck: true }).edit('Judge', { status: 'dead' });
  for (const name of ['Deputy', 'Soldier', 'Thug']) game.draw(name).draw(name);
  game.play({ type: 'draw', cardId: JOKER }).play({ type: 'draw', cardId: 'side-2-joker#1' });
  expect(game.draw('Judge').battle).toMatchObject({ turn: 2, activation: null });
  expect(game.battle.deck.discard).toHaveLength(1);
});
