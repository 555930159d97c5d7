import { expect, test } from 'vitest';
import { whoseTurn } from '../../../../src-renderer/screens/phone/whose-turn';
import { scene } from '../../../core/games/skedaddle/scene';

const table = () => scene({ Deputy: [10, 10], Sheriff: [12, 10] }, { Bandit: [30, 10] });

test('before the first card it is nobody’s turn', () => {
  expect(whoseTurn(table().battle, 'side-1')).toMatchObject({ heading: 'Ready to begin', isYours: false });
});

test('a card is its owner’s turn alone, and a team-mate is told the name', () => {
  const game = table().play({ type: 'add-player', name: 'Ann', sideId: 'side-1' });
  game.play({ type: 'add-player', name: 'Bo', sideId: 'side-1', figureIds: [game.id('Sheriff')] });
  const { battle } = game.draw('Sheriff');
  const [ann, bo] = battle.players!.map(({ id }) => whoseTurn(battle, id));
  expect(bo).toMatchObject({ heading: 'Your turn', detail: 'Sheriff', isYours: true });
  expect(ann).toMatchObject({ heading: 'Bo to play', detail: 'Sheriff', isYours: false });
});

test('an ended activation waits for the next card', () => {
  const { battle } = table().draw('Bandit').play({ type: 'end-activation' });
  expect(whoseTurn(battle, 'side-2')).toMatchObject({ heading: 'Next card', isYours: false });
});

test('the result takes the place of the turn', () => {
  const { battle } = table().draw('Bandit').play({ type: 'call-result', winnerSideId: 'side-1' });
  expect(whoseTurn(battle, 'side-2')).toMatchObject({ heading: 'Won by Lawmen', isYours: false });
});

test('the card shown is the copy that was drawn, for every seat', () => {
  const game = scene({ Deputy: [10, 10] }, { Bandit: [30, 10] });
  const faces = game.battle.cards
    .filter(({ figureId }) => figureId === game.id('Bandit'))
    .map(({ id }) => game.play({ type: 'draw', cardId: id }).battle)
    .map((battle) =>
      ['side-1', 'side-2'].map((seatId) => whoseTurn(battle, seatId).card.face.at(-1)).join(''),
    );
  expect(faces).toEqual(game.figure('Bandit').card.colour === 'red' ? ['♥♥', '♦♦'] : ['♠♠', '♣♣']);
});

test('a joker calls the player who gets its card', () => {
  const game = table().play({ type: 'add-player', name: 'Ann', sideId: 'side-1' });
  const { battle } = game.play({ type: 'draw', cardId: 'side-1-joker#1' });
  expect(whoseTurn(battle, battle.players[0].id)).toMatchObject({ heading: 'Your joker', isYours: true });
  expect(whoseTurn(battle, 'side-2')).toMatchObject({ heading: 'Joker for Ann', isYours: false });
});

test('a friend who is given an order is called on orders', () => {
  const game = scene(
    { Sheriff: { at: [12, 10], traits: ['Command 1'] }, Deputy: [10, 10] },
    { Bandit: [30, 10] },
  );
  expect(whoseTurn(game.draw('Sheriff').battle, 'side-1').heading).toBe('Your turn');
  const { battle } = game.play({ type: 'command' });
  expect(whoseTurn(battle, 'side-1')).toMatchObject({ heading: 'On orders', detail: 'Deputy' });
});
