import { type Modifier, total } from '../../../engine/modifiers';
import { counted, signed } from '../../../words';
import { coverName, coverOf } from './cover';
import { type Fighter, findFighter, type GangMatch, type Order } from './state';
import { byId, type Effect, type Gear, type Item, type Rules, type Weapon } from './rule-set';

/** "+1 Gunslinger +2 Eagle Eye". */
export function terms(parts: readonly Modifier[]): string {
  return parts.map(({ reason, amount }) => `${signed(amount)} ${reason}`).join(' ');
}

/** "6 +1 Gunslinger +2 Eagle Eye = 9". */
export function sum(face: number, parts: readonly Modifier[]): string {
  return parts.length === 0 ? String(face) : `${face} ${terms(parts)} = ${face + total(parts)}`;
}

const EFFECT_WORDS: Record<Effect, (amount: number, rules: Rules) => string> = {
  health: (amount) => `${signed(amount)} Health`,
  hit: (amount) => `${signed(amount)} Hit`,
  aimedHit: (amount) => `${signed(amount)} more when aimed`,
  damage: (amount) => `${signed(amount)} damage`,
  coverDamage: (amount) => `${signed(amount)} damage to cover`,
  armour: (amount) => `${signed(-amount)} damage taken`,
  evasion: (amount) => `${signed(amount)} Evasion`,
  evasionInOpen: (amount) => `${signed(amount)} Evasion in the open`,
  evasionInCover: (amount) => `${signed(amount)} more in cover`,
  extraAttacks: (amount) => `${1 + amount} attacks an action`,
  extraReload: (amount, rules) => `reloads up to ${rules.settings.reloadRounds.value + amount} rounds`,
};

/** What a weapon, skill or item does, worded from its numbers. */
export function gearWords(rules: Rules, gear: Gear | Weapon | Item): string {
  const words = Object.entries(gear.effects).map(([effect, amount]) =>
    EFFECT_WORDS[effect as Effect](amount, rules),
  );
  if ('rounds' in gear)
    words.unshift(`${gear.leastDamage}–${gear.mostDamage} damage`, `holds ${gear.rounds}`);
  if ('ammo' in gear && gear.ammo) words.push(counted(gear.ammo.rounds, 'round'));
  if ('heals' in gear && gear.heals) words.push(`restores ${gear.heals} Health, once`);
  return words.join(', ');
}

export const ACTION_NAMES: Record<Order['action'], string> = {
  shoot: 'Shoot',
  aim: 'Aim',
  cover: 'Cover',
  run: 'Run’n’gun',
  reload: 'Reload',
  item: 'Item',
  wait: 'Wait',
  withdraw: 'Withdraw',
};

export function orderWords(match: GangMatch, order: Order): string {
  const action = ACTION_NAMES[order.action];
  if ('targetId' in order)
    return `${action}: ${findFighter(match, order.targetId)?.sheet.name ?? 'someone who has left'}`;
  if ('coverId' in order) return `${action}: ${coverName(match, byId(match.covers, order.coverId))}`;
  return 'itemId' in order ? `${action}: ${byId(match.rules.items, order.itemId).name}` : action;
}

/** "behind the Barrel, aiming at Joe". */
export function positionWords(match: GangMatch, fighter: Fighter): string {
  const cover = coverOf(match, fighter);
  const quarry = findFighter(match, fighter.aimingAt);
  const open = fighter.running ? 'running' : 'in the open';
  const place = cover ? `behind the ${coverName(match, cover)}` : open;
  return quarry ? `${place}, aiming at ${quarry.sheet.name}` : place;
}
