import type { Referee } from '../../../engine/game';
import type { Point } from '../../../geometry/point';
import { findNamed } from '../../../reading/names';
import { mention, tell } from '../events/tell';
import { characterOfType } from '../posse/recruiting';
import { partyIn } from '../rules/effect-conditions';
import { harmAverted } from '../rules/foresight';
import { bearsOn } from '../rules/influences';
import type { HeldEffect, Occasion, Situation } from '../rules/occasion';
import { leaveStatusMarker } from '../rules/status-markers';
import { shock, takeHits } from '../rules/wounds';
import type { Battle, Figure, Side } from '../state/battle-state';
import type { Change, Duration } from '../state/effect';
import { isLasting } from '../state/effect-faults';
import { sideOf } from '../state/pieces';
import type { Expiry } from '../state/status-marker';
import { type Arm, armsOf } from '../state/weapons';
import { changeSides } from '../turn/activation-cards';
import { addAnimal, addFigure } from '../turn/arrivals';
import { bringOnForce } from '../turn/reinforcements';
import { drawSpecial } from '../turn/special-deck';
import { takeFreeShot } from './free-shot';
import { areEnemies } from '../state/alliances';
import { handOf } from '../state/hands';

/** With what its owner picked besides a figure. */
export interface Aimed extends Situation {
  slot?: number;
  side?: Side;
  at?: Point;
}

const MARKER_EXPIRY: Record<Duration, Expiry> = {
  now: 'removed',
  'next-test': 'removed',
  'activation-ends': 'activation-ends',
  'turn-ends': 'turn-ends',
  'battle-ends': 'removed',
};

/** Keeps it as a boon if it is one, and says whether it was. */
function giveBoon(referee: Referee, reason: string, change: Change, figure: Figure): boolean {
  if (!('stat' in change) || change.stat === 'any') return false;
  const { stat } = change;
  const target = mention(figure);
  if (change.kind === 'modifier') {
    figure.boons.push({ reason, stat, amount: change.amount, reroll: false });
    tell(referee, { kind: 'modifier-given', target, stat, amount: change.amount });
    return true;
  }
  if (change.kind !== 'reroll' || change.dice !== 'all') return false;
  figure.boons.push({ reason, stat, amount: 0, reroll: true });
  tell(referee, { kind: 'reroll-given', target, stat });
  return true;
}

/** Once the dice are down, only a reroll can still change the test. */
function isForThisClash(
  { subject, other, stat, roll }: Occasion,
  change: Change,
  until: Duration,
  target: Figure,
): boolean {
  const isOfItsTest = target.id === subject?.id && bearsOn(change, stat);
  if (roll) return isOfItsTest && until === 'now' && change.kind === 'reroll';
  return isOfItsTest || (until === 'now' && (target.id === subject?.id || target.id === other?.id));
}

function influence(
  battle: Battle,
  referee: Referee,
  { held, occasion }: Aimed,
  change: Change,
  target: Figure,
): void {
  const given = { figureId: target.id, reason: held.name, change: { ...change } };
  const { until } = held.effect;
  const isBrief = until === 'now' || until === 'next-test';
  const isOfTests = 'stat' in change;
  if (isBrief && isOfTests) {
    if (occasion.influences && isForThisClash(occasion, change, until, target))
      return void occasion.influences.push(given);
    if (giveBoon(referee, held.name, change, target)) return;
  }
  const briefly = isOfTests ? 'next-test' : 'activation-ends';
  const lasts = isBrief ? briefly : until;
  (battle.influences ??= []).push({ ...given, until: lasts });
  const told = change.kind === 'modifier' &&
    change.stat !== 'any' && { modifier: { stat: change.stat, amount: change.amount } };
  tell(referee, { kind: 'influenced', target: mention(target), by: held.name, until: lasts, ...told });
}

/** The one that was picked, or is in use, or has the effect; or else the first gun that works. */
function armToJam(
  battle: Battle,
  { slot, held, occasion: { using } }: Aimed,
  target: Figure,
): Arm | undefined {
  const wanted =
    slot ??
    (held.holder?.id === target.id ? held.slot : undefined) ??
    (using?.figureId === target.id ? using.slot : undefined);
  if (wanted !== undefined) return armsOf(battle.rules, target).find((arm) => arm.slot === wanted);
  return armsOf(battle.rules, target, 'firearm').find(({ carried }) => !carried.jammed);
}

export function changeFigure(
  battle: Battle,
  referee: Referee,
  aimed: Aimed,
  change: Change,
  figure: Figure,
): void {
  if (isLasting(change)) return influence(battle, referee, aimed, change, figure);
  const { held, occasion } = aimed;
  const target = mention(figure);
  switch (change.kind) {
    case 'cancel-hits':
    case 'ignore-wound': {
      if (!occasion.harm || figure.id !== occasion.subject?.id) return;
      const count = Math.min(occasion.harm.count, harmAverted(change));
      occasion.harm.count -= count;
      const harm = change.kind === 'cancel-hits' ? 'hit' : 'wound';
      return count > 0 ? tell(referee, { kind: 'harm-averted', target, harm, count }) : undefined;
    }
    case 'jam': {
      const arm = armToJam(battle, aimed, figure);
      if (!arm) return;
      arm.carried.jammed = true;
      return tell(referee, { kind: 'jammed', target, weapon: arm.weapon.name });
    }
    case 'free-action':
      figure.freeActions.push(change.action);
      return tell(referee, { kind: 'free-action-given', target, action: change.action });
    case 'shoot-at':
      return takeFreeShot(battle, referee, figure, partyIn(aimed, change.at));
    case 'hit': {
      const attacker = held.holder && areEnemies(battle, held.holder, figure) ? held.holder : undefined;
      tell(referee, { kind: 'hit', target, hits: change.hits });
      return takeHits(battle, referee, figure.id, { hits: change.hits, attacker });
    }
    case 'heal':
      figure.wounds = Math.max(0, figure.wounds - 1);
      return tell(referee, { kind: 'healed', target });
    case 'shock':
      return shock(battle, referee, figure);
    case 'rally':
      figure.shocked = false;
      return tell(referee, { kind: 'rallied', target });
    case 'reload':
      for (const { carried, weapon } of armsOf(battle.rules, figure, 'firearm'))
        Object.assign(carried, { shotsLeft: weapon.shots, jammed: false });
      return tell(referee, { kind: 'guns-readied', target });
    case 'hide':
      figure.hidden = true;
      return tell(referee, { kind: 'took-cover', target });
    case 'change-sides':
      changeSides(battle, figure, held.sideId, held.playerId);
      return tell(referee, { kind: 'turned-coat', target, side: mention(sideOf(battle, held.sideId)) });
    case 'marker':
      return leaveStatusMarker(battle, referee, {
        name: change.name,
        on: { figureId: figure.id },
        until: MARKER_EXPIRY[held.effect.until],
      });
  }
}

function changeSide(battle: Battle, referee: Referee, held: HeldEffect, change: Change, side: Side): void {
  if (change.kind === 'skip-card') {
    side.cardsToSkip++;
    tell(referee, { kind: 'next-card-lost', side: mention(side) });
  } else if (change.kind === 'draw-special') {
    const seatId = (side.id === held.sideId && held.playerId) || side.id;
    drawSpecial(battle, referee, handOf(battle, seatId));
  } else if (change.kind === 'score' && battle.scenario) {
    battle.scenario.awards.push({ sideId: side.id, points: change.points, reason: `for ${held.name}` });
    tell(referee, { kind: 'points-given', side: mention(side), points: change.points });
  }
}

/** `sides` are those that the effect falls on. Whoever comes on does so for the effect's own side. */
export function changeTable(
  battle: Battle,
  referee: Referee,
  aimed: Aimed,
  change: Change,
  sides: Side[],
): void {
  const { held, at } = aimed;
  switch (change.kind) {
    case 'recruit': {
      const type = findNamed(battle.rules.characterTypes, change.characterType);
      if (!type) return tell(referee, { kind: 'card-read-out', text: noSuchRecruit(change.characterType) });
      const recruit = addFigure(battle, held.sideId, characterOfType(battle.rules, type), at, held.playerId);
      return tell(referee, {
        kind: 'joined',
        target: mention(recruit),
        side: mention(sideOf(battle, held.sideId)),
      });
    }
    case 'arrive':
      return bringOnForce(battle, referee, change.force);
    case 'place-animal':
      return tell(referee, {
        kind: `${change.animal}-placed`,
        animalId: addAnimal(battle, change.animal, at).id,
      });
    case 'tell':
      return change.text === '' ? undefined : tell(referee, { kind: 'card-read-out', text: change.text });
    default:
      for (const side of sides) changeSide(battle, referee, held, change, side);
  }
}

export function noSuchRecruit(characterType: string): string {
  return `The rules have no ${characterType} to recruit.`;
}
