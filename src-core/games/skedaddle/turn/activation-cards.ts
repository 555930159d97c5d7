import { Refusal, type Referee } from '../../../engine/game';
import { withId } from '../../../engine/id-lookup';
import { shuffleIn } from '../../../engine/piles';
import {
  type ActivationCard,
  type Battle,
  type Figure,
  type PlayingCard,
  RANKS,
} from '../state/battle-state';
import { figureOf, hasFighters, isLost, sideOf } from '../state/pieces';
import { mention, tell } from '../events/tell';
import { findOwner } from './sharing-out';
import { findPlayer } from '../state/players';

const SUITS = { black: ['♠', '♣'], red: ['♥', '♦'] } as const;

export const PLAYING_CARDS: readonly PlayingCard[] = (['black', 'red'] as const).flatMap((colour) =>
  RANKS.map((rank) => ({ rank, colour })),
);

export function cardOf(battle: Battle, cardId: string): ActivationCard {
  const card = withId(battle.cards, cardId);
  if (!card) throw new Refusal('That card is not in this deck.');
  return card;
}

/** "K♥" for the first copy, "K♦" for the second. */
export function faceOf({ rank, colour }: PlayingCard, copy = 0): string {
  return `${rank}${SUITS[colour][copy % 2]}`;
}

/** What is printed on the card: a playing card's face, "Joker", or just a name. */
export function cardFace(battle: Battle, card: ActivationCard): string {
  if (card.figureId === null) return 'Joker';
  const figure = figureOf(battle, card.figureId);
  return figure.card ? faceOf(figure.card, card.copy) : figure.name;
}

/** "K♥, Bad Man". */
export function cardName(battle: Battle, card: ActivationCard): string {
  if (card.figureId === null) return `Joker, ${sideOf(battle, card.sideId).name}`;
  const figure = figureOf(battle, card.figureId);
  return figure.card ? `${cardFace(battle, card)}, ${figure.name}` : figure.name;
}

/** To begin a sentence: "Bad Man’s K♥". */
export function cardInWords(battle: Battle, card: ActivationCard): string {
  if (card.figureId === null) return `The joker for ${sideOf(battle, card.sideId).name}`;
  const figure = figureOf(battle, card.figureId);
  return `${figure.name}’s ${figure.card ? faceOf(figure.card, card.copy) : 'card'}`;
}

/** Cards of the dead and fled are skipped, as is the joker of a side with nobody left. */
export function isLive(battle: Battle, card: ActivationCard): boolean {
  return card.figureId === null ? hasFighters(battle, card.sideId) : !isLost(figureOf(battle, card.figureId));
}

export function liveCardsLeft(battle: Battle): ActivationCard[] {
  return battle.deck.draw.map((id) => cardOf(battle, id)).filter((card) => isLive(battle, card));
}

/** How many are left, by figure id. */
export function liveCardCounts(battle: Battle): Map<string | null, number> {
  const counts = new Map<string | null, number>();
  for (const { figureId } of liveCardsLeft(battle)) counts.set(figureId, (counts.get(figureId) ?? 0) + 1);
  return counts;
}

export function hasLiveCards(battle: Battle): boolean {
  return battle.deck.draw.some((id) => isLive(battle, cardOf(battle, id)));
}

export function holderOf(battle: Battle, { rank, colour }: PlayingCard): Figure | undefined {
  return battle.figures.find(({ card }) => card?.rank === rank && card.colour === colour);
}

/** The order in which a side's characters are given cards. */
export function dealingOrder(preferred: PlayingCard['colour']): PlayingCard[] {
  return PLAYING_CARDS.toSorted((a, b) => Number(b.colour === preferred) - Number(a.colour === preferred));
}

/** Sides take black and red by turns, and the other colour when theirs runs out. */
export function freePlayingCard(battle: Battle, sideId: string): PlayingCard | null {
  const preferred = battle.sides.findIndex(({ id }) => id === sideId) % 2 === 0 ? 'black' : 'red';
  const card = dealingOrder(preferred).find((candidate) => !holderOf(battle, candidate));
  return card ? { ...card } : null;
}

/** Shuffles a newcomer's cards, or with no figure a side's jokers, into the draw pile. `held` are the copies already dealt. */
export function addCards(
  battle: Battle,
  sideId: string,
  figureId: string | null,
  held: readonly number[] = [],
): void {
  const { cardsPerCharacter, jokersPerSide } = battle.rules.settings;
  const copies = figureId === null ? jokersPerSide.value : cardsPerCharacter.value;
  const lacking = Array.from({ length: copies }, (_, copy) => copy).filter((copy) => !held.includes(copy));
  for (const copy of lacking.slice(0, Math.max(0, copies - held.length))) {
    const id = `${figureId ?? `${sideId}-joker`}#${copy + 1}`;
    battle.cards.push({ id, sideId, figureId, copy });
    shuffleIn(battle.chance, battle.deck.draw, id);
  }
}

/** Its cards go with it, and it gets an owner there: `playerId`, if one is named. */
export function changeSides(battle: Battle, figure: Figure, sideId: string, playerId?: string): void {
  figure.sideId = sideOf(battle, sideId).id;
  if (findPlayer(battle, figure.playerId)?.sideId !== sideId) findOwner(battle, figure, playerId);
  for (const card of battle.cards) if (card.figureId === figure.id) card.sideId = sideId;
}

/** Matches the deck on the table. Whoever held the card gets this figure's in exchange. */
export function assignCard(battle: Battle, referee: Referee, figure: Figure, card: PlayingCard | null): void {
  const holder = card && holderOf(battle, card);
  const describe = (owner: Figure): void =>
    tell(referee, { kind: 'card-assigned', target: mention(owner), card: owner.card && { ...owner.card } });
  if (holder) holder.card = figure.card && { ...figure.card };
  figure.card = card && { ...card };
  describe(figure);
  if (holder && holder.id !== figure.id) describe(holder);
}
