import { counted, listed, listedClauses } from '../../../../src-core/words';
import { hasLiveCards } from '../../../../src-core/games/skedaddle/turn/activation-cards';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import { awaitsFinalScore } from '../../../../src-core/games/skedaddle/scenario/turn-end';
import { startsTurnBeforeShuffle } from '../../../../src-core/games/skedaddle/turn/reinforcements';
import type { HistoryEntry } from '../../../../src-core/engine/history';
import { battleEventOf } from '../../../../src-core/games/skedaddle/events/battle-events';
import { scenarioSentence } from '../../../../src-core/games/skedaddle/events/scenario-events';
import { sortedCards } from '../dialogs/shown-cards';

/** What to take out of a real pack: "A and K in ♠♣♥♦; Q in ♠♣; and 2 jokers". */
export function deckInWords(battle: Battle, cards = sortedCards(battle)): string {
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
  if (startsTurnBeforeShuffle(battle))
    return `That was the last card. Start turn ${battle.turn + 1} before you shuffle: reinforcements may come.`;
  return `That was the last card: shuffle the deck for turn ${battle.turn + 1}.`;
}

/** Who came on in this step, and which cards a real deck needs for them. */
export function arrivalReminders(battle: Battle, step: HistoryEntry | undefined): string[] {
  return (step?.events ?? []).map(battleEventOf).flatMap((event) => {
    if (event?.kind !== 'reinforced') return [];
    const theirs = battle.cards.filter(({ figureId }) => event.figures.some(({ id }) => id === figureId));
    const cards = sortedCards(battle).filter((card) => theirs.some(({ id }) => id === card.id));
    const news = scenarioSentence(event);
    return battle.realDeck ? `${news} Shuffle in ${deckInWords(battle, cards)}.` : news;
  });
}
