import { total } from '../../../../src-core/engine/modifiers';
import { counted, percent, signed } from '../../../../src-core/words';
import { coverName, kindOf, occupantOf } from '../../../../src-core/games/saloon/santa-barbara/cover';
import type { Fighter, GangMatch, Order } from '../../../../src-core/games/saloon/santa-barbara/state';
import { attacksNow, shotAt, stanceOf } from '../../../../src-core/games/saloon/santa-barbara/odds';
import { possibleOrders } from '../../../../src-core/games/saloon/santa-barbara/orders';
import { byId } from '../../../../src-core/games/saloon/santa-barbara/rule-set';
import { bonus, roundsPerReload } from '../../../../src-core/games/saloon/santa-barbara/sheet';
import { ACTION_NAMES, gearWords, terms } from '../../../../src-core/games/saloon/santa-barbara/words';

interface OrderChoice {
  order: Order;
  name: string;
  figure: string;
  working?: string;
}

function describe(match: GangMatch, fighter: Fighter, order: Order): OrderChoice {
  if ('targetId' in order) {
    const target = byId(match.fighters, order.targetId);
    const stance = order.action === 'aim' ? 'aimed' : stanceOf(fighter, target, order.action);
    const { hit, evasion, chance } = shotAt(match, fighter, target, stance);
    return {
      order,
      name: target.sheet.name,
      figure: `${percent(chance)} ${stance === 'aimed' ? 'aimed' : 'to hit'}`,
      working: `Hit ${signed(total(hit))} (${terms(hit) || 'no bonus'}) against Evasion ${signed(total(evasion))} (${terms(evasion) || 'no bonus'})`,
    };
  }
  if ('coverId' in order) {
    const cover = byId(match.covers, order.coverId);
    const leaver = occupantOf(match, cover)?.sheet.name;
    return {
      order,
      name: coverName(match, cover),
      figure: `${signed(kindOf(match, cover).evasion)} Evasion, Toughness ${cover.toughness}`,
      working: leaver && `${leaver} leaves it first. If ${leaver} stays after all, this action is lost.`,
    };
  }
  if ('itemId' in order) {
    const item = byId(match.rules.items, order.itemId);
    return { order, name: item.name, figure: gearWords(match.rules, item) };
  }
  return { order, name: `Post ${ACTION_NAMES[order.action]}`, figure: '' };
}

export function orderChoices(match: GangMatch, fighter: Fighter, action: Order['action']): OrderChoice[] {
  return possibleOrders(match, fighter, action).map((order) => describe(match, fighter, order));
}

export function actionHint(match: GangMatch, fighter: Fighter, action: Order['action']): string {
  const { rules } = match;
  const { aimHit, runHit, runEvasion } = rules.settings;
  const fires = `Fires ${counted(attacksNow(match, fighter), 'round')}`;
  const hints: Record<Order['action'], string> = {
    shoot: `${fires}. The odds are as things stand: a target who acts first may run or take cover.`,
    aim: `${signed(aimHit.value + bonus(rules, fighter.sheet, 'aimedHit'))} Hit on your next Shoot at this target.`,
    cover: 'Misses wear the cover down. You stay until it falls or you run.',
    run: `${fires} at ${signed(runHit.value)} Hit, leaves cover, and gives ${signed(runEvasion.value)} Evasion until your next action.`,
    reload: `Loads up to ${counted(roundsPerReload(rules, fighter.sheet), 'round')} of your ${fighter.spare} spare.`,
    item: 'Never heals past starting Health.',
    wait: 'Does nothing this turn.',
    withdraw: 'Goes to the waitlist for a new sheet. Nobody scores.',
  };
  return hints[action];
}
