import { cardFace, cardName, isLive } from '../../../../src-core/games/skedaddle/turn/activation-cards';
import { type Battle, RANKS } from '../../../../src-core/games/skedaddle/state/battle-state';
import { figureOf, sideOf } from '../../../../src-core/games/skedaddle/state/pieces';

export interface ShownCard {
  id: string;
  sideId: string;
  /** "K♥", "Joker", or null where the card bears only a name. */
  face: string | null;
  red: boolean;
  owner: string;
  fullName: string;
  isJoker: boolean;
  live: boolean;
  drawn: boolean;
}

/** Every card by side, then rank: an order that says nothing of the order of the draw. */
export function sortedCards(battle: Battle): ShownCard[] {
  const drawnIds = new Set(battle.deck.discard);
  const ranked = battle.cards.map((card) => {
    const figure = card.figureId === null ? null : figureOf(battle, card.figureId);
    const shown = {
      id: card.id,
      sideId: card.sideId,
      face: figure && !figure.card ? null : cardFace(battle, card),
      red: figure?.card?.colour === 'red',
      owner: (figure ?? sideOf(battle, card.sideId)).name,
      fullName: cardName(battle, card),
      isJoker: !figure,
      live: isLive(battle, card),
      drawn: drawnIds.has(card.id),
    };
    return { shown, rank: figure?.card ? RANKS.indexOf(figure.card.rank) : RANKS.length + (figure ? 0 : 1) };
  });
  ranked.sort((first, second) => first.rank - second.rank);
  return battle.sides.flatMap(({ id }) =>
    ranked.map(({ shown }) => shown).filter(({ sideId }) => sideId === id),
  );
}
