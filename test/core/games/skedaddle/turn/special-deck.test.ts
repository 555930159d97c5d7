import { expect, test } from 'vitest';
import { scene } from '../scene';

const duel = () => scene({ Deputy: [5, 5] }, { Thug: [20, 5] }).draw('Deputy');

test('each side has its own deck', () => {
  const [lawmen, outlaws] = duel().battle.sides.map(({ specials }) => [...specials.draw, ...specials.hand]);
  expect(
    [lawmen, outlaws].map((deck) => ['jammed#1', 'tin-star#1', 'rotgut#1'].map((id) => deck.includes(id))),
  ).toEqual([
    [true, true, false],
    [true, false, true],
  ]);
});

test('a whole activation can be traded for a card, which the log does not name', () => {
  const game = duel().play({ type: 'trade-for-special' });
  expect(game.log.at(-1)).toBe('A special card goes to Lawmen.');
  expect(game.battle.sides[0].specials.hand).toHaveLength(2);
  expect(game.battle.activation.ended).toBe(true);
  expect(duel().act('Deputy', { type: 'hide' }).refusal({ type: 'trade-for-special' })).toMatch(
    /whole activation/,
  );
});

test('an empty deck is refilled from its discards', () => {
  const game = duel();
  while (game.battle.sides[0].specials.draw.length > 0) game.play({ type: 'draw-special', sideId: 'side-1' });
  expect(game.play({ type: 'draw-special', sideId: 'side-1' }).log).toEqual([
    'No special card is left for Lawmen.',
  ]);
  game.play({ type: 'move-special', sideId: 'side-1', cardId: 'jammed#1', to: 'discard' });
  expect(game.play({ type: 'draw-special', sideId: 'side-1' }).battle.sides[0].specials.hand.at(-1)).toBe(
    'jammed#1',
  );
});
