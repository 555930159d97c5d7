import { crowInches } from '../../../table/route-obstacles';
import { liveSnakes } from '../state/pieces';
import type { Actor, SpotTerm } from './actor';
import { type Duel, duelsOf, type Gunnery, harmWorth } from './harm';
import { followUpOf, replyOf } from './looking-ahead';
import { BLOCKED, OPEN, SOFT } from './quick-sight';
import type { Fighter } from './situation';

/** From 1 at the start, falling turn by turn. */
export function cautionOf({ view, situation }: Actor): number {
  const { leastCaution, cautionLostPerTurn } = situation.weights.fighting;
  return Math.max(leastCaution, 1 - cautionLostPerTurn * Math.max(0, view.turn - 1));
}

/** What a shooter could do on his next card: from where he stands, or after one Move. */
function nextFire(
  { view, situation }: Actor,
  fire: Gunnery,
  { strideInches }: Fighter,
): (inches: number, cover: number, isHidden: boolean) => number {
  const { threatAfterMoving, threatRoundCorner } = situation.weights.fighting;
  const hiddenInches = view.rules.settings.hiddenBeyondInches.value;
  return (inches, cover, isHidden) => {
    const nearer = inches - strideInches;
    if (isHidden && nearer > hiddenInches) return 0;
    if (cover === BLOCKED) return threatRoundCorner * fire(nearer, SOFT);
    const standing = isHidden && inches > hiddenInches ? 0 : fire(inches, cover);
    return Math.max(standing, threatAfterMoving * fire(nearer, nearer < 0 ? OPEN : cover));
  };
}

/** How many of an enemy's cards are likely to come before the actor's next. What is left of the deck is public; its order is not. */
function cardsBefore({ self, view }: Actor, enemy: Fighter): number {
  if (self.cardsLeft > 0) return enemy.cardsLeft / (self.cardsLeft + 1);
  const each = view.rules.settings.cardsPerCharacter.value;
  return enemy.cardsLeft + each / (each + 1);
}

type Threat = (spot: number, isHidden: boolean) => number;

function threatFrom(actor: Actor, duel: Duel): Threat {
  const { enemy, enemyFire, inchesAt, ownCoverAt, walks } = duel;
  const { situation, self } = actor;
  const { fighting } = situation.weights;
  const guess = nextFire(actor, enemyFire, enemy);
  const fire: Threat =
    situation.skill === 'legend'
      ? replyOf(actor, duel)
      : (spot, isHidden) => guess(inchesAt(spot), ownCoverAt(spot), isHidden);
  const isBusy = enemy.figure.shocked || enemy.isFighting;
  const share =
    fighting.threat *
    cautionOf(actor) *
    Math.max(fighting.leastCards, cardsBefore(actor, enemy)) *
    (isBusy ? fighting.threatWhenBusy : 1);
  let blow: number | undefined;
  const blowWorth = (): number => {
    const ways = situation.odds.fight(enemy.figure, self.figure, [enemy.arms, self.arms]);
    return Math.max(
      ...ways.map(({ odds, risk }) => harmWorth(situation, self, odds) - harmWorth(situation, enemy, risk)),
    );
  };
  const chargeInches = 2 * enemy.strideInches;
  return (spot, isHidden) => {
    const shot = fire(spot, isHidden);
    return share * ((walks[spot] as number) <= chargeInches ? Math.max(shot, (blow ??= blowWorth())) : shot);
  };
}

/** For each of `duelsOf`, the harm to expect at a spot before the actor's next card. Ask through `actor.once`. */
export function threatsOf(actor: Actor): Threat[] {
  return actor.once(duelsOf).map((duel) => threatFrom(actor, duel));
}

/** From all enemies together. Ask through `actor.once`. */
export function dangerOf(actor: Actor): Threat {
  const threats = actor.once(threatsOf);
  const { lesserThreats } = actor.situation.weights.fighting;
  return (spot, isHidden) => {
    let worst = 0;
    let total = 0;
    for (const threat of threats) {
      const harm = threat(spot, isHidden);
      total += harm;
      if (harm > worst) worst = harm;
    }
    return worst + lesserThreats * (total - worst);
  };
}

export const safety: SpotTerm = (actor) => {
  const danger = actor.once(dangerOf);
  const hiddenAt = actor.figure.hidden ? actor.self.spot : -1;
  return (spot) => -danger(spot, spot === hiddenAt);
};

/** The best shot that a spot offers for the next card. */
export const fieldOfFire: SpotTerm = (actor) => {
  if (actor.situation.skill === 'legend') return followUpOf(actor);
  const { nextShot } = actor.situation.weights.fighting;
  const lines = actor
    .once(duelsOf)
    .map((duel) => ({ duel, fire: nextFire(actor, duel.ownFire, actor.self) }));
  return (spot) => {
    let best = 0;
    for (const { duel, fire } of lines) {
      const worth =
        duel.priority * fire(duel.inchesAt(spot), duel.enemyCoverAt(spot), duel.enemy.figure.hidden);
      if (worth > best) best = worth;
    }
    return nextShot * best;
  };
};

/** The walk to the nearest enemy. */
export const closing: SpotTerm = (actor) => {
  const fields = actor.once(duelsOf).map(({ walks }) => walks);
  if (fields.length === 0) return null;
  const { advancePerInch, advanceGainedPerTurn } = actor.situation.weights.fighting;
  const perInch = advancePerInch + advanceGainedPerTurn * actor.view.turn;
  const nearEnough = actor.view.rules.settings.pointBlankInches.value;
  return (spot) => {
    let least = Infinity;
    for (const walks of fields) least = Math.min(least, walks[spot] as number);
    return -perInch * Math.max(nearEnough, least);
  };
};

export const clearOfSnakes: SpotTerm = ({ view, self, situation }) => {
  const snakes = liveSnakes(view);
  if (snakes.length === 0) return null;
  const { snakeRangeInches, snakeBaseInches } = view.rules.settings;
  // The rules round to a tenth.
  const reachInches = snakeRangeInches.value + snakeBaseInches.value / 2 + self.radiusInches + 0.05;
  return (spot) => {
    const at = spot === self.spot ? self.figure.position : situation.ground.pointOf(spot);
    let bites = 0;
    for (const { position } of snakes) if (crowInches(position, at) <= reachInches) bites++;
    return -situation.weights.fighting.snakeBite * bites;
  };
};

/** A little of the seed, which parts equal spots and stays the same all through a card. */
export const whim: SpotTerm = ({ view, situation }) => {
  let hash = view.turn * 131 + view.deck.draw.length;
  for (const letter of situation.seed) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  const scale = situation.weights.fighting.whim / 2 ** 32;
  return (spot) => scale * (Math.imul(Math.imul(spot + 1, 0x9e3779b1) ^ hash, 0x85ebca6b) >>> 0);
};
