import { counted, listed, listedClauses } from '../../../../src-core/words';
import { hasLiveCards } from '../../../../src-core/games/skedaddle/turn/activation-cards';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import { awaitsFinalScore } from '../../../../src-core/games/skedaddle/scenario/turn-end';
import { sortedCards } from '../dialogs/shown-cards';

/** What to take out of a real pack: "A and K in ♠♣♥♦; Q in ♠♣; and 2 jokers". */
export function deckInWords(battle: Battle): string {
  const cards = sortedCards(battle);
  const faces = cards.flatMap(({ face, isJoker }) => (face && !isJoker ? [face] : []));
  const suitsByRank = new Map<string, string>();
  for (const face of faces) {
    const rank = face.slice(0, -1);
    suitsByRank.set(rank, (suitsByRank.get(rank) ?? '') + face.slice(-1));
  }
  const ranksBySuits = new Map<string, string[]>();
  for (const [rank, suits] of suitsByRank)
    ranksBySuits.set(suits, [...(ranksBySuits.get(suits) ?? []), rank]);

  const named = cards.filter(({ face }) => face === null).length;
  const jokers = cards.filter(({ isJoker }) => isJoker).length;
  return listedClauses([
    ...[...ranksBySuits].map(([suits, ranks]) => `${listed(ranks)} in ${suits}`),
    ...(named > 0 ? [`${counted(named, 'card')} marked with a name`] : []),
    ...(jokers > 0 ? [counted(jokers, 'joker')] : []),
  ]);
}

export function shuffleReminder(battle: Battle): string | null {
  const isDue = battle.realDeck && battle.turn > 0 && !hasLiveCards(battle);
  if (!isDue || battle.result || awaitsFinalScore(battle)) return null;
  return `That was the last card: shuffle the deck for turn ${battle.turn + 1}.`;
}
