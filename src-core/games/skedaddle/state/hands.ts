import type { Battle, Figure, Player, Side } from './battle-state';
import { findPlayer, playersOf, seatOfFigure } from './players';
import { sideOf } from './pieces';
import { takeOut } from '../../../engine/piles';

/** A hand of special cards. Every hand of a side draws from that side's deck and discards to its pile. */
export interface Hand {
  /** Its holder's: a player's or a side's. */
  id: string;
  name: string;
  side: Side;
  holder: Side | Player;
  /** The state's own list, so a rule may change it. */
  cards: string[];
}

export function handsOfSide(battle: Battle, side: Side): Hand[] {
  const held: Hand[] = [];
  for (const holder of playersOf(battle, side.id))
    if (holder.hand) held.push({ id: holder.id, name: holder.name, side, holder, cards: holder.hand });
  return held.length > 0
    ? held
    : [{ id: side.id, name: side.name, side, holder: side, cards: side.specials.hand }];
}

export function handsOf(battle: Battle): Hand[] {
  return battle.sides.flatMap((side) => handsOfSide(battle, side));
}

/**
 * The hand that a player or a side plays from and draws into. House rule: a card for a whole side whose players
 * each have a hand goes to whoever holds fewest, and among equals to a different one each turn.
 */
export function handOf(battle: Battle, seatId: string): Hand {
  const hands = handsOfSide(battle, sideOf(battle, findPlayer(battle, seatId)?.sideId ?? seatId));
  const first = Math.max(0, battle.turn - 1) % hands.length;
  return (
    hands.find(({ id }) => id === seatId) ??
    [...hands.slice(first), ...hands.slice(0, first)].reduce((least, hand) =>
      hand.cards.length < least.cards.length ? hand : least,
    )
  );
}

export function handOfFigure(battle: Battle, figure: Figure): Hand {
  return handOf(battle, seatOfFigure(figure));
}

/** Takes a card out of whichever of the side's hands has it, and gives that hand. */
export function takeFromHands(battle: Battle, side: Side, cardId: string): Hand | undefined {
  const hand = handsOfSide(battle, side).find(({ cards }) => cards.includes(cardId));
  if (hand) takeOut(hand.cards, cardId);
  return hand;
}

/** Who it belongs to, where that is one player. */
export function playerIdOf({ id, side }: Hand): string | undefined {
  return id === side.id ? undefined : id;
}

/** The ids of the seats that may see and play it. */
export function seatsHolding(battle: Battle, { id, side }: Hand): string[] {
  const sharers = id === side.id ? playersOf(battle, id) : [];
  return sharers.length > 0 ? sharers.map((player) => player.id) : [id];
}
