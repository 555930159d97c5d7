import { randomBelow } from '../../../engine/chance';
import { total } from '../../../engine/modifiers';
import { sumOf } from '../../../numbers';
import { computerChance } from '../saloon-game';
import {
  actingOrder,
  enemiesOf,
  type Fighter,
  type GangMatch,
  type Order,
  playerOf,
  takenNames,
} from './state';
import { attacksNow, evasionModifiers, shotAt, type Stance, stanceOf, woundsBy } from './odds';
import { possibleOrders, usableItems, whyNotAction } from './orders';
import { freshName, fullHealth, readyBuild, type Sheet, sheetFrom } from './sheet';

/** Shots are valued by the share of the target's Health that they can expect to take. */
const GOOD_SHOT = 0.3;
/** An aim costs a turn. A gun that must be reloaded anyway loses less by it. */
const AIM_PAYS = { lastRound: 1.5, otherwise: 2 };
/** How much of a shot's worth must be left on the run, for the Evasion to pay for it. */
const RUN_PAYS = 0.65;
/** A target that a gang mate will fire at first may be dead by our turn. */
const SHARED_TARGET = 0.6;
const COVER_PAYS = 2;

interface Option {
  order: Order;
  worth: number;
}

function best(options: readonly Option[]): Option | undefined {
  return options.reduce<Option | undefined>(
    (top, option) => (top && top.worth >= option.worth ? top : option),
    undefined,
  );
}

function matesOrders(match: GangMatch, fighter: Fighter): Order[] {
  return match.fighters.flatMap(({ gang, order }) => (gang === fighter.gang && order ? [order] : []));
}

function bestAttack(match: GangMatch, fighter: Fighter, action: 'shoot' | 'run' | 'aim'): Option | undefined {
  const mates = matesOrders(match, fighter);
  return best(
    enemiesOf(match, fighter).map((target) => {
      const stance: Stance = action === 'aim' ? 'aimed' : stanceOf(fighter, target, action);
      const wounds = woundsBy(match, fighter, target);
      const share = sumOf(wounds, (wound) => Math.min(1, wound / target.health)) / wounds.length;
      const first = shotAt(match, fighter, target, stance).chance;
      const later = attacksNow(match, fighter) - 1;
      const hits =
        first +
        (later && later * (stance === 'aimed' ? shotAt(match, fighter, target, 'plain').chance : first));
      const isShared = mates.some(
        (order) => (order.action === 'shoot' || order.action === 'run') && order.targetId === target.id,
      );
      return {
        order: { action, targetId: target.id },
        worth: Math.min(1, hits * share) * (isShared ? SHARED_TARGET : 1),
      };
    }),
  );
}

function goodCover(match: GangMatch, fighter: Fighter): Order | undefined {
  const claimed = matesOrders(match, fighter).map((order) => ('coverId' in order ? order.coverId : null));
  const evasion = (coverId: number | null): number =>
    total(evasionModifiers(match, { ...fighter, running: false, coverId }));
  const options = possibleOrders(match, fighter, 'cover').flatMap((order) =>
    'coverId' in order && !claimed.includes(order.coverId)
      ? [{ order, worth: evasion(order.coverId) - evasion(null) }]
      : [],
  );
  return best(options.filter(({ worth }) => worth >= COVER_PAYS))?.order;
}

function goodRemedy(match: GangMatch, fighter: Fighter): Order | undefined {
  const lost = fullHealth(match.rules, fighter.sheet) - fighter.health;
  const item = usableItems(match, fighter).find(({ heals = 0 }) => heals <= lost);
  return item && { action: 'item', itemId: item.id };
}

function chooseOrder(match: GangMatch, fighter: Fighter): Order {
  if (whyNotAction(match, fighter, 'withdraw') === null) return { action: 'withdraw' };
  const shot = fighter.loaded > 0 ? bestAttack(match, fighter, 'shoot') : undefined;
  if (!shot || shot.worth < GOOD_SHOT) {
    const precaution = goodCover(match, fighter) ?? goodRemedy(match, fighter);
    if (precaution) return precaution;
  }
  if (!shot) return { action: whyNotAction(match, fighter, 'reload') === null ? 'reload' : 'wait' };
  const aim = fighter.aimingAt === null ? bestAttack(match, fighter, 'aim') : undefined;
  if (aim && aim.worth > shot.worth * AIM_PAYS[fighter.loaded === 1 ? 'lastRound' : 'otherwise'])
    return aim.order;
  const run = fighter.coverId === null ? bestAttack(match, fighter, 'run') : undefined;
  return run && run.worth >= shot.worth * RUN_PAYS ? run.order : shot.order;
}

/** The match with every computer seat's action posted. A seat heeds its own gang's posts, and never the enemy's. */
export function withComputerOrders(match: GangMatch): GangMatch {
  const planned = { ...match, fighters: match.fighters.map((fighter) => ({ ...fighter })) };
  for (const fighter of actingOrder(planned)) {
    if (playerOf(match, fighter).computer) fighter.order = chooseOrder(planned, fighter);
  }
  return planned;
}

export function computerSheet(match: GangMatch): Sheet {
  const { rules, chance, lastIds } = match;
  // Several may return between two rolls of the dice, and should not all draw alike.
  const whim = { ...computerChance(chance), counter: lastIds.fighter };
  const build = readyBuild(rules, randomBelow(whim, rules.builds.length));
  return sheetFrom(build, freshName(rules, takenNames(match, null), lastIds.fighter));
}
