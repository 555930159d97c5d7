import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { counted } from '../../../words';
import { attack } from './attack';
import { coverName } from './cover';
import type { Fighter, GangMatch, Order } from './state';
import { whyImpossible } from './orders';
import { byId, type Item } from './rule-set';
import { fullHealth, roundsPerReload } from './sheet';
import { sendToWaitlist } from './waitlist';

function reload(match: GangMatch, fighter: Fighter, referee: Referee): void {
  const rules = rulesOf(match);
  const weapon = byId(rules.weapons, fighter.sheet.weapon);
  const rounds = Math.min(
    roundsPerReload(rules, fighter.sheet),
    weapon.rounds - fighter.loaded,
    fighter.spare,
  );
  fighter.loaded += rounds;
  fighter.spare -= rounds;
  referee.tell(`${fighter.sheet.name} loads ${counted(rounds, 'round')} into the ${weapon.name}.`);
}

function useItem(match: GangMatch, fighter: Fighter, item: Item, referee: Referee): void {
  const { name } = fighter.sheet;
  const healed = Math.min(item.heals ?? 0, fullHealth(rulesOf(match), fighter.sheet) - fighter.health);
  if (healed === 0) return referee.tell(`${name} is unhurt, and keeps the ${item.name}.`);
  fighter.health += healed;
  fighter.usedItems.push(item.id);
  referee.tell(`${name} uses the ${item.name}, and is back to ${fighter.health} Health.`);
}

/** `posted` is the order in words, from before its target could fall. */
export function act(
  match: GangMatch,
  fighter: Fighter,
  order: Order,
  posted: string,
  referee: Referee,
): void {
  const { name } = fighter.sheet;
  fighter.running = false;
  const reason = whyImpossible(match, fighter, order);
  if (reason) return referee.tell(`${name} loses the action (${posted}): ${reason}.`);
  switch (order.action) {
    case 'shoot':
    case 'run':
      return attack(match, fighter, byId(match.fighters, order.targetId), order.action, referee);
    case 'aim':
      fighter.aimingAt = order.targetId;
      return referee.tell(`${name} takes aim at ${byId(match.fighters, order.targetId).sheet.name}.`);
    case 'cover':
      fighter.coverId = order.coverId;
      return referee.tell(`${name} ducks behind the ${coverName(match, byId(match.covers, order.coverId))}.`);
    case 'reload':
      return reload(match, fighter, referee);
    case 'item':
      return useItem(match, fighter, byId(rulesOf(match).items, order.itemId), referee);
    case 'withdraw':
      sendToWaitlist(match, fighter);
      return referee.tell(`${name} is out of ammunition, and withdraws to the waitlist.`);
    case 'wait':
      return referee.tell(`${name} waits.`);
  }
}
