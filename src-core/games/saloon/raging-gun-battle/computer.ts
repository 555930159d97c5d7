import { abilityOnOffer } from './abilities';
import { attacksLeft, whyNotAttack } from './attack';
import type { GunBattleCommand } from './commands';
import { chanceToHit, damageOf } from './odds';
import type { Card, Effect } from './rules';
import type { SeatView } from './view';
import { activePlayer, cardNamed, currentAttack, deciderOf, gunOf, opponentsOf, playerAt } from './state';

const GO_ON: GunBattleCommand = { type: 'go-on' };
const USE_ABILITY: GunBattleCommand = { type: 'use-ability' };

/** How much it likes to keep each kind of card. */
const WORTH: Record<Effect, number> = {
  hide: 9,
  negate: 7,
  soften: 6,
  worsen: 6,
  draw: 6,
  'force-discard': 5,
  'extra-attack': 5,
  gun: 4,
  load: 3,
  aim: 3,
  unload: 2,
};

const DEFENCES: readonly Effect[] = ['hide', 'negate', 'soften'];

function handOf(view: SeatView, seat: number): Card[] {
  return playerAt(view, seat).hand.map((name) => cardNamed(view, name));
}

function gunWorth(gun: Card | null): number {
  return gun?.perk ? { damage: 3, 'extra-attack': 2, hit: 1 }[gun.perk] : 0;
}

function play(card: Card | undefined, target?: number): GunBattleCommand | undefined {
  return card && { type: 'play', card: card.name, target };
}

/** Easiest to bring down first. Ties go to whoever plays soonest. */
function opponentsByWeakness(view: SeatView): number[] {
  const { seat: own } = view.turn;
  const seats = view.players.length;
  const strength = (seat: number): number => {
    const { hitPoints, hand, abilities } = playerAt(view, seat);
    const unseen = (view.handSizes[seat] ?? 0) - hand.length;
    const defences = handOf(view, seat).filter(({ effect }) => DEFENCES.includes(effect)).length + unseen / 3;
    const wait = (seat - own + seats) % seats;
    return hitPoints * (abilities.includes('danger-sense') ? 1.4 : 1) + defences + wait / 100;
  };
  return opponentsOf(view, own).sort((one, other) => strength(one) - strength(other));
}

function act(view: SeatView, hand: Card[]): GunBattleCommand {
  const player = activePlayer(view);
  const held = (wanted: Effect): Card | undefined => hand.find(({ effect }) => effect === wanted);
  const opponents = opponentsByWeakness(view);
  const target = opponents.find((seat) => whyNotAttack(view, seat) === null);
  const holding = opponents.find((seat) => view.handSizes[seat]);
  const armed = opponents.findLast((seat) => playerAt(view, seat).ammo > 0);
  const [bestGun] = hand
    .filter(({ effect }) => effect === 'gun')
    .sort((one, other) => gunWorth(other) - gunWorth(one));
  const gain = bestGun ? gunWorth(bestGun) - gunWorth(gunOf(view, player)) : 0;
  const [source] = attacksLeft(view);

  const preparation =
    play(held('draw')) ??
    (gain > 0 ? play(bestGun) : undefined) ??
    (player.ammo === 0 ? play(held('load') ?? bestGun) : undefined) ??
    (holding === undefined ? undefined : play(held('force-discard'), holding)) ??
    (armed === undefined ? undefined : play(held('unload'), armed));
  if (preparation) return preparation;
  if (target !== undefined && source) return { type: 'attack', target, source };
  return (
    (target === undefined ? undefined : play(held('extra-attack'), target)) ??
    play(held('load')) ?? { type: 'end-turn' }
  );
}

function leastWanted(hand: Card[], count: number): string[] {
  // Each further card of a kind is worth less than the one before.
  return hand
    .toSorted((one, other) => gunWorth(other) - gunWorth(one))
    .map((card, index, cards) => {
      const copies = cards.slice(0, index).filter(({ effect }) => effect === card.effect).length;
      return { name: card.name, worth: WORTH[card.effect] - copies * (card.effect === 'gun' ? 3 : 0.5) };
    })
    .sort((one, other) => one.worth - other.worth)
    .slice(0, count)
    .map(({ name }) => name);
}

function boost(view: SeatView, card: Card | undefined): GunBattleCommand {
  return abilityOnOffer(view) ? USE_ABILITY : (play(card) ?? GO_ON);
}

function worsen(view: SeatView, card: Card | undefined): GunBattleCommand {
  const attack = currentAttack(view);
  const mayBeSoftened = view.handSizes[attack.target] ? 1 : 0;
  const isEnough = damageOf(view, attack) >= playerAt(view, attack.target).hitPoints + mayBeSoftened;
  return isEnough ? GO_ON : boost(view, card);
}

/** The computer's move, from nothing but its own seat's view. */
export function chooseCommand(view: SeatView): GunBattleCommand {
  const { stage } = view;
  const hand = handOf(view, deciderOf(view));
  const answer = hand.find(({ effect }) => effect === stage.kind);
  switch (stage.kind) {
    case 'abilities':
      return GO_ON;
    case 'act':
      return act(view, hand);
    case 'discard':
      return { type: 'discard', cards: leastWanted(hand, stage.count) };
    case 'hide':
    case 'negate':
    case 'soften':
      return play(answer) ?? GO_ON;
    case 'aim':
      return chanceToHit(view, currentAttack(view).toHit) < 1 ? boost(view, answer) : GO_ON;
    case 'worsen':
      return worsen(view, answer);
    case 'reroll-hit':
      return USE_ABILITY;
    case 'reroll-damage': {
      const { damageByFace } = view.rules.settings;
      const isLeast = damageByFace[(currentAttack(view).damageFace ?? 1) - 1] === Math.min(...damageByFace);
      return isLeast ? USE_ABILITY : GO_ON;
    }
    case 'reroll-ammo':
      return stage.face <= cardNamed(view, stage.card).amount / 3 ? USE_ABILITY : GO_ON;
  }
}
