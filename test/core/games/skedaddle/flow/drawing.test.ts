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
