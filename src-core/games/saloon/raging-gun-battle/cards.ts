import type { Referee } from '../../../engine/game';
import { takeOut } from '../../../engine/piles';
import { rollAmmo, takeUpGun } from './ammo';
import { declareAttack, stopAttack, whyNotAttack, whyNotOpponent } from './attack';
import { askTarget } from './damage';
import type { Card, Effect } from './rules';
import {
  cardNamed,
  currentAttack,
  deciderOf,
  type GunBattle,
  playerAt,
  type Stage,
  type Table,
} from './state';
import { drawCards, spendCard } from './turn';

/** The other cards are played in your own turn, between attacks. */
const MOMENTS: Partial<Record<Effect, { stage: Stage['kind']; when: string }>> = {
  hide: { stage: 'hide', when: 'when an opponent first turns on you' },
  negate: { stage: 'negate', when: 'when you are fired at, before the roll' },
  aim: { stage: 'aim', when: 'on your own attack, just before the roll' },
  worsen: { stage: 'worsen', when: 'on your own hit, after damage is rolled' },
  soften: { stage: 'soften', when: 'when you are hit, after damage is rolled' },
};

function isAimed(effect: Effect): boolean {
  return effect === 'unload' || effect === 'force-discard';
}

export function whyNotPlay(table: Table, name: string, target?: number): string | null {
  if (!playerAt(table, deciderOf(table)).hand.includes(name)) return 'That card is not in the hand.';
  const { effect } = cardNamed(table, name);
  const { stage, when } = MOMENTS[effect] ?? { stage: 'act', when: 'in your own turn, between attacks' };
  if (table.stage.kind !== stage) return `That card is played ${when}.`;
  if (effect === 'extra-attack') return whyNotAttack(table, target ?? table.turn.seat);
  return isAimed(effect) ? whyNotOpponent(table, target) : null;
}

function playOnAttack(state: GunBattle, { name, effect, amount }: Card, referee: Referee): void {
  const attack = currentAttack(state);
  attack.played.push(name);
  if (effect === 'hide') {
    state.turn.hidden.push(attack.target);
    referee.tell(`${playerAt(state, attack.target).name} cannot be attacked this turn.`);
    stopAttack(state, 'hidden');
  } else if (effect === 'negate') {
    referee.tell('The shot goes wide.');
    stopAttack(state, 'negated');
  } else (effect === 'aim' ? attack.toHit : attack.toDamage).push({ reason: name, amount });
  if (effect === 'soften') askTarget(state, referee);
}

function forceDiscard(state: GunBattle, seat: number, most: number, referee: Referee): void {
  const { name, hand } = playerAt(state, seat);
  if (hand.length === 0) referee.tell(`${name} has nothing to discard.`);
  else state.stage = { kind: 'discard', seat, count: Math.min(most, hand.length), endsTurn: false };
}

export function playCard(state: GunBattle, name: string, chosen: number | undefined, referee: Referee): void {
  const objection = whyNotPlay(state, name, chosen);
  if (objection) referee.refuse(objection);
  const card = cardNamed(state, name);
  const seat = deciderOf(state);
  const target = chosen ?? seat;
  const player = playerAt(state, seat);
  if (card.effect === 'extra-attack') return declareAttack(state, target, { card: name }, referee);
  // Once undone, the card is secret again, so the label on Redo must not name it.
  referee.label(`${player.name} plays a card`);
  referee.tell(
    `${player.name} plays ${name}${isAimed(card.effect) ? ` on ${playerAt(state, target).name}` : ''}.`,
  );
  if (card.effect === 'gun') return takeUpGun(state, name);
  if (card.effect === 'draw') {
    // It joins the discards last, so that a reshuffle cannot deal it straight back.
    takeOut(player.hand, name);
    drawCards(state, card.amount, referee);
    state.piles.discard.push(name);
    return;
  }
  spendCard(state, player, name);
  if (card.effect === 'load') rollAmmo(state, { card: name, seat }, referee);
  else if (card.effect === 'unload') rollAmmo(state, { card: name, seat: target }, referee);
  else if (card.effect === 'force-discard') forceDiscard(state, target, card.amount, referee);
  else playOnAttack(state, card, referee);
}
