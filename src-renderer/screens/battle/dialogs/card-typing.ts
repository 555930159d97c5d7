import { RANKS } from '../../../../src-core/games/skedaddle/state/battle-state';
import type { ShownCard } from './shown-cards';

const JOKER = 'Joker';
const FIRST_KEYS = new Map<string, string>([
  ...RANKS.map((rank) => [rank.charAt(0).toLowerCase(), rank] as const),
  ['t', '10'],
  ['x', JOKER],
]);
export const SUIT_KEYS = new Map([
  ['s', '♠'],
  ['h', '♥'],
  ['d', '♦'],
  ['c', '♣'],
]);

export interface Typing {
  /** The rank typed so far, or "Joker". */
  begun: string | null;
  /** With a rank begun, it is only presumed: the one card that fits, unless the next key says otherwise. */
  cardId?: string;
  /** The card just typed, where the deck has none such. */
  lacking?: string;
}

/** Cards still in the deck come first; one already drawn is offered only where none of those match. */
function likeliest(matching: readonly ShownCard[]): readonly ShownCard[] {
  const inDeck = matching.filter(({ drawn }) => !drawn);
  return inDeck.length > 0 ? inDeck : matching;
}

export function beginsWith(card: ShownCard, begun: string): boolean {
  return card.face?.startsWith(begun) === true && card.isJoker === (begun === JOKER);
}

/** A rank then a suit, or X then a side's number. Returns null for a key that means nothing here. */
export function typeKey(
  cards: readonly ShownCard[],
  sideIds: readonly string[],
  begun: string | null,
  typed: string,
): Typing | null {
  const key = typed.toLowerCase();
  const [suit, sideId] = [SUIT_KEYS.get(key), sideIds[Number(key) - 1]];
  if (begun !== null && (begun === JOKER ? sideId : suit)) {
    const [card] = likeliest(
      cards.filter((card) =>
        begun === JOKER ? card.isJoker && card.sideId === sideId : card.face === begun + suit,
      ),
    );
    return card ? { begun: null, cardId: card.id } : { begun, lacking: begun + (suit ?? '') };
  }
  if (key === 'backspace') return { begun: null };
  const first = FIRST_KEYS.get(key);
  if (first === undefined) return null;
  const matching = likeliest(cards.filter((card) => beginsWith(card, first)));
  const isSettled = new Set(matching.map(({ fullName }) => fullName)).size === 1;
  return isSettled ? { begun: first, cardId: matching[0]?.id } : { begun: first };
}
