import { expect, test } from 'vitest';
import type { PlayingCard } from '../../../../src-core/games/skedaddle/state/battle-state';
import { type Typing, typeKey } from '../../../../src-renderer/screens/battle/dialogs/card-typing';
import { sortedCards } from '../../../../src-renderer/screens/battle/dialogs/shown-cards';
import { smallBattle } from './small-battle';

function cardTyped(keys: string, drawnFaces: string[] = [], badMansRank: PlayingCard['rank'] = '10') {
  const battle = smallBattle();
  battle.figures[2].card = { rank: badMansRank, colour: 'red' };
  const cards = sortedCards(battle).map((card) => ({ ...card, drawn: drawnFaces.includes(card.face) }));
  let typing: Typing = { begun: null };
  for (const key of keys) typing = typeKey(cards, ['side-1', 'side-2'], typing.begun, key) ?? typing;
  return cards.find(({ id }) => id === typing.cardId)?.fullName;
}

test('cards are listed by side and rank, whatever the order of the draw', () => {
  const faces = sortedCards(smallBattle()).map(({ face }) => face);
  expect(faces).toEqual(['A♠', 'A♣', 'K♠', 'K♣', 'Joker', 'A♥', 'A♦', 'Joker']);
});

test.each([
  ['as', 'A♠, Sheriff'],
  ['KC', 'K♣, Deputy'],
  ['akc', 'K♣, Deputy'],
  ['td', '10♦, Bad Man'],
  ['10h', '10♥, Bad Man'],
  ['x2', 'Joker, Outlaws'],
  ['k', undefined],
  ['kh', undefined],
])('typing %s names %s', (keys, name) => {
  expect(cardTyped(keys)).toBe(name);
});

test('the last card of a rank needs no suit, and a joker is not a jack', () => {
  expect(cardTyped('k', ['K♠'])).toBe('K♣, Deputy');
  expect(cardTyped('j', ['J♥'], 'J')).toBe('J♦, Bad Man');
});

test('a card already drawn can still be named, so that the rules can object', () => {
  expect(cardTyped('ks', ['K♠', 'K♣'])).toBe('K♠, Deputy');
});

test('a suit or a side overrules the last card of its rank', () => {
  expect(cardTyped('kc', ['K♣'])).toBe('K♣, Deputy');
  expect(cardTyped('kh', ['K♣'])).toBeUndefined();
  expect(cardTyped('10h', ['10♥'])).toBe('10♥, Bad Man');
});
