import type { Referee } from '../../../engine/game';
import { spendCard } from './clock';
import { drawEvent, finishErrand } from './events';
import { findItemOnCard } from './gear';
import { here, tileHere } from './roads';
import type { Offer } from './rules';
import { changeHealth, has } from './sheriff';
import type { Pocket } from './state';

const OFFER_NAMES: Record<Offer, string> = {
  office: 'Search the office',
  search: 'Search the place',
  doctor: 'See the doctor',
  dynamite: 'Find the dynamite',
  shoe: 'Get horseshoes',
  horse: 'Catch the horse',
  blast: 'Plant the dynamite',
};

export interface TileOffer {
  kind: Offer;
  name: string;
  cost: 'nothing' | 'a card' | 'an event';
}

function costOf(state: Pocket, kind: Offer): TileOffer['cost'] {
  const isSearch = kind === 'office' || kind === 'search';
  if ((isSearch || kind === 'dynamite') && has(state, 'pinkerton')) return 'nothing';
  return isSearch || kind === 'doctor' ? 'a card' : 'an event';
}

function isOpen(state: Pocket, kind: Offer): boolean {
  if (kind === 'doctor') return !state.visit.treated && state.health < state.rules.settings.mostHealth;
  if (here(state).spent || state.visit.fled) return false;
  if (kind === 'office') return state.turn === 0;
  return kind !== 'blast' || state.dynamite;
}

export function offerHere(state: Pocket): TileOffer | null {
  const kind = tileHere(state).offer;
  return kind && isOpen(state, kind) ? { kind, name: OFFER_NAMES[kind], cost: costOf(state, kind) } : null;
}

/** What a free search reads. A card that has just given its item has no second one. */
function lastUnsearchedCard({ deck, shown }: Pocket): string | null {
  return deck.discard.findLast((cardId) => shown?.readFor !== 'item' || cardId !== shown.cardId) ?? null;
}

export function useTile(state: Pocket, referee: Referee): void {
  const { kind, name, cost } = offerHere(state) ?? referee.refuse('There is nothing more to do here.');
  referee.label(name);
  if (cost === 'an event') {
    state.visit.errand = kind;
    referee.tell(`${state.sheriff.name} sets out to ${name.toLowerCase()}.`);
    drawEvent(state, referee);
  } else if (kind === 'dynamite') {
    finishErrand(state, kind, referee);
  } else if (kind === 'doctor') {
    state.visit.treated = true;
    referee.tell('The doctor gets to work.');
    if (spendCard(state, referee) !== null) changeHealth(state, tileHere(state).offerHealth, referee);
  } else {
    here(state).spent = true;
    const cardId = cost === 'nothing' ? lastUnsearchedCard(state) : spendCard(state, referee);
    findItemOnCard(state, cardId, referee);
  }
}
