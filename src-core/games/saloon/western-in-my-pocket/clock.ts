import { reshuffle } from '../../../engine/piles';
import type { Referee } from '../../../engine/game';
import { HOURS, type Rules } from './rules';
import type { Pocket } from './state';

export function hourName({ settings }: Rules, hoursGone: number): string {
  return hoursGone === HOURS ? 'High noon' : `${settings.firstHour + hoursGone} a.m.`;
}

export function cardsAnHour({ events, settings }: Rules): number {
  return Object.keys(events).length - settings.cardsBurned;
}

export function cardsUntilNoon({ rules, deck, hoursGone }: Pocket): number {
  return deck.draw.length + Math.max(HOURS - 1 - hoursGone, 0) * cardsAnHour(rules);
}

export function dealHour({ chance, deck, rules }: Pocket): void {
  reshuffle(chance, deck);
  deck.discard = deck.draw.splice(-rules.settings.cardsBurned).reverse();
}

/** Moves the top card to the discards. Null where there is none before noon, which loses the game. */
export function spendCard(state: Pocket, referee: Referee): string | null {
  if (state.deck.draw.length === 0) {
    state.hoursGone++;
    referee.record({ type: 'milestone', text: hourName(state.rules, state.hoursGone) });
    if (state.hoursGone < HOURS) dealHour(state);
  }
  const cardId = state.deck.draw.pop();
  if (cardId === undefined) {
    state.phase = { kind: 'lost', cause: 'noon' };
    referee.tell('The Jones Gang rides out to meet the train.');
    return null;
  }
  state.deck.discard.push(cardId);
  return cardId;
}
