import { expect, test } from 'vitest';
import {
  deckInWords,
  shuffleReminder,
} from '../../../../src-renderer/screens/battle/prompts/real-deck-words';
import { smallBattle } from './small-battle';

test('lists the cards to take from a pack, ranks with the same suits together', () => {
  const battle = smallBattle();
  expect(deckInWords(battle)).toBe('A in ♠♣♥♦, K in ♠♣ and 2 jokers');
  battle.figures[2].card = { rank: 'Q', colour: 'red' };
  expect(deckInWords(battle)).toBe('A and K in ♠♣; Q in ♥♦; and 2 jokers');
  battle.figures[1].card = null;
  expect(deckInWords(battle)).toBe('A in ♠♣, Q in ♥♦, 2 cards marked with a name and 2 jokers');
});

test('asks for a shuffle only when a real deck has run out', () => {
  const battle = { ...smallBattle(), realDeck: true, turn: 1 };
  expect(shuffleReminder(battle)).toBeNull();
  const runOut = { ...battle, deck: { draw: [], discard: battle.deck.draw } };
  expect(shuffleReminder(runOut)).toBe('That was the last card: shuffle the deck for turn 2.');
  expect(shuffleReminder({ ...runOut, realDeck: false })).toBeNull();
});
