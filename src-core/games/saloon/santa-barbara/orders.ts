import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { coverName, occupantOf } from './cover';
import {
  actsBefore,
  enemiesOf,
  type Fighter,
  findFighter,
  type GangMatch,
  type Order,
  playerOf,
} from './state';
import { byId, type Item } from './rule-set';
import { orderWords } from './words';

export function usableItems(match: GangMatch, fighter: Fighter): Item[] {
  return rulesOf(match).items.filter(
    ({ id, heals }) => heals && fighter.sheet.items.includes(id) && !fighter.usedItems.includes(id),
  );
}

/** Why the action is closed to this character, whatever its object. */
export function whyNotAction(match: GangMatch, fighter: Fighter, action: Order['action']): string | null {
  switch (action) {
    case 'shoot':
    case 'run':
      return fighter.loaded === 0 ? 'the gun is empty' : null;
    case 'cover':
      return fighter.coverId === null ? null : 'only Run’n’gun leaves a cover';
    case 'reload':
      if (fighter.loaded === byId(rulesOf(match).weapons, fighter.sheet.weapon).rounds)
        return 'the gun is full';
      return fighter.spare === 0 ? 'no ammunition is left' : null;
    case 'item':
      return usableItems(match, fighter).length === 0 ? 'there is no item to use' : null;
    case 'withdraw':
      return fighter.loaded + fighter.spare > 0 ? 'there are rounds left to fire' : null;
    default:
      return null;
  }
}

function isLeavingCover({ order }: Fighter): boolean {
  return order?.action === 'run' || order?.action === 'withdraw';
}

/** Asked when an action is posted, and again when its turn comes, by which time earlier actions are no longer posted. */
export function whyImpossible(match: GangMatch, fighter: Fighter, order: Order): string | null {
  const closed = whyNotAction(match, fighter, order.action);
  if (closed) return closed;
  if ('targetId' in order) {
    const target = findFighter(match, order.targetId);
    if (!target) return 'the target is out of the fight';
    return target.gang === fighter.gang ? `${target.sheet.name} is in the same gang` : null;
  }
  if ('coverId' in order) {
    const cover = match.covers.find(({ id, gang }) => id === order.coverId && gang === fighter.gang);
    if (!cover) return 'the gang has no such cover';
    const occupant = occupantOf(match, cover);
    if (!occupant) return null;
    const held = `${occupant.sheet.name} has the ${coverName(match, cover)}`;
    if (!isLeavingCover(occupant)) return held;
    return actsBefore(occupant, fighter) ? null : `${held} until later in the turn`;
  }
  if ('itemId' in order && usableItems(match, fighter).every(({ id }) => id !== order.itemId)) {
    return 'that item cannot be used';
  }
  return null;
}

/** Every form that an action could take now. */
export function possibleOrders(match: GangMatch, fighter: Fighter, action: Order['action']): Order[] {
  const candidates = (): Order[] => {
    if (action === 'cover') return match.covers.map(({ id }) => ({ action, coverId: id }));
    if (action === 'item') return usableItems(match, fighter).map(({ id }) => ({ action, itemId: id }));
    if (action === 'reload' || action === 'wait' || action === 'withdraw') return [{ action }];
    return enemiesOf(match, fighter).map(({ id }) => ({ action, targetId: id }));
  };
  return candidates().filter((order) => whyImpossible(match, fighter, order) === null);
}

/** People's characters that have posted nothing yet. */
export function yetToPost(match: GangMatch): Fighter[] {
  return match.fighters.filter((fighter) => fighter.order === null && !playerOf(match, fighter).computer);
}

export function postOrder(match: GangMatch, fighterId: number, order: Order, referee: Referee): void {
  const fighter = findFighter(match, fighterId) ?? referee.refuse('That character is not in the fight.');
  const { name } = fighter.sheet;
  if (playerOf(match, fighter).computer) referee.refuse(`The computer plays ${name}.`);
  const reason = whyImpossible(match, fighter, order);
  if (reason) referee.refuse(`${name} cannot do that: ${reason}.`);
  fighter.order = order;
  referee.tell(`${name} posts ${orderWords(match, order)}.`);
}
