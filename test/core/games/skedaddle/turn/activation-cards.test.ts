import { expect, test } from 'vitest';
import { cardFace } from '../../../../../src-core/games/skedaddle/turn/activation-cards';
import { scene } from '../scene';

const faces = (game, name) =>
  game.battle.cards
    .filter(({ figureId }) => figureId === game.id(name))
    .map((card) => cardFace(game.battle, card));

test('a character has two cards of one rank and colour, which can be exchanged', () => {
  const game = scene({ Deputy: [5, 5] }, { Thug: [20, 5] });
  expect([faces(game, 'Deputy'), faces(game, 'Thug')]).toEqual([
    ['A♠', 'A♣'],
    ['A♥', 'A♦'],
  ]);
  game.act('Deputy', { type: 'assign-card', card: { rank: 'A', colour: 'red' } });
  expect([faces(game, 'Deputy'), faces(game, 'Thug')]).toEqual([
    ['A♥', 'A♦'],
    ['A♠', 'A♣'],
  ]);
});

test('past 26 characters a card just bears a name', () => {
  const crowd = Object.fromEntries(
    Array.from({ length: 26 }, (_, index) => [`Hand ${index + 1}`, { type: 'Cowboy', at: [index, 5] }]),
  );
  const game = scene(crowd, { Thug: [20, 20] });
  expect(faces(game, 'Hand 26')).toEqual(['2♥', '2♦']);
  expect(faces(game, 'Thug')).toEqual(['Thug', 'Thug']);
});
