import { counted, signed } from '../../../words';
import { clamp, sumOf } from '../../../numbers';
import { itemOf } from './gear';
import { tileHere } from './roads';
import { type Item, lookUp, type Rules } from './rules';
import { has, perksOf } from './sheriff';
import type { Encounter, Gear, Pocket } from './state';

/** One way to fight an encounter, worked out to the end. */
export interface Attack {
  weapons: number[];
  bothBarrels: boolean;
  name: string;
  attack: number;
  /** "1 +2 Colt .45 −1 outnumbered". */
  working: string;
  damage: number;
  shotsFired: number;
  /** For each of `weapons`. */
  shotsLeft: number[];
  reloads: number;
}

interface Firing {
  fired: number;
  left: number;
  reloads: number;
  runsDry: boolean;
}

export function enemyNames(rules: Rules, { enemy, count }: Encounter): string {
  const { name, plural } = lookUp(rules.enemies, enemy);
  return counted(count, name, plural);
}

export function enemyAttack(rules: Rules, { enemy, count }: Encounter): number {
  return lookUp(rules.enemies, enemy).attack * count;
}

export function partingShot(state: Pocket, encounter: Encounter): number {
  if (tileHere(state).sanctuary) return 0;
  const enemy = lookUp(state.rules.enemies, encounter.enemy);
  return has(state, 'hot-foot') ? enemy.hotFootPartingShot : enemy.partingShot;
}

function shotsNeeded(state: Pocket, item: Item, enemies: number, bothBarrels: boolean): number {
  if (item.shots === 0) return 0;
  if (item.kind === 'shotgun') return bothBarrels ? item.shots : 1;
  return Math.ceil(perksOf(state).reduce((shots, perk) => shots * perk.shotShare, enemies));
}

/** Null where the gun cannot be used. */
function fire(state: Pocket, piece: Gear, needed: number, spareAmmunition: number): Firing | null {
  if (piece.shots >= needed) return { fired: needed, left: piece.shots - needed, reloads: 0, runsDry: false };
  const { kind, shots } = itemOf(state, piece);
  const isQuick = has(state, 'quickloader');
  const canFireShort = piece.shots > 0 && kind !== 'shotgun';
  const canReload = spareAmmunition > 0 && (kind !== 'shotgun' || isQuick || has(state, 'shotgun'));
  if (canReload && (isQuick || !canFireShort))
    return { fired: needed, left: Math.max(piece.shots + shots - needed, 0), reloads: 1, runsDry: !isQuick };
  return canFireShort ? { fired: piece.shots, left: 0, reloads: 0, runsDry: true } : null;
}

function weaponBonus(state: Pocket, { attack, boost }: Item, bothBarrels: boolean): number {
  const isBoosted = boost?.when.some((condition) => {
    if (condition === 'both-barrels') return bothBarrels;
    if (condition === 'alone') return state.gear.length === 1;
    if (condition === 'on-rifle') return state.gear.some((piece) => itemOf(state, piece).kind === 'rifle');
    return has(state, condition);
  });
  return boost && isBoosted ? boost.attack : attack;
}

function workOut(
  state: Pocket,
  encounter: Encounter,
  weapons: number[],
  bothBarrels: boolean,
): Attack | null {
  const { settings, enemies } = state.rules;
  const held = state.gear.filter((_, index) => weapons.includes(index));
  const pieces = held.length > 0 ? held : [{ id: 'derringer', shots: 0 }];
  const items = pieces.map((piece) => itemOf(state, piece));
  const firings: Firing[] = [];
  const total = (key: 'fired' | 'reloads'): number => sumOf(firings, (firing) => firing[key]);
  for (const piece of pieces) {
    const needed = shotsNeeded(state, itemOf(state, piece), encounter.count, bothBarrels);
    const firing = fire(state, piece, needed, state.ammunition - total('reloads'));
    if (!firing) return null;
    firings.push(firing);
  }

  const kind = items[0]?.kind;
  const foe = lookUp(enemies, encounter.enemy);
  const isSharp = has(state, 'sharpshooter');
  const terms = items.map((item): [number, string] => [weaponBonus(state, item, bothBarrels), item.name]);
  for (const perk of perksOf(state)) {
    if (perk.using === kind || perk.against === foe.kind) terms.push([perk.attack, perk.name]);
  }
  if (foe.kind !== 'animal' && encounter.count > settings.crowdAbove && !isSharp)
    terms.push([-settings.crowdPenalty, 'outnumbered']);
  if (state.horse && kind !== 'melee' && !(isSharp && has(state, 'horseman')))
    terms.push([-settings.horsebackPenalty, 'on horseback']);
  if (firings.some(({ runsDry }) => runsDry)) terms.push([-settings.dryPenalty, 'running dry']);

  const sum = terms.reduce((subtotal, [amount]) => subtotal + amount, settings.baseAttack);
  const attack = Math.max(sum, settings.leastAttack);
  const written = terms.filter(([amount]) => amount !== 0).map(([amount, why]) => `${signed(amount)} ${why}`);
  return {
    weapons,
    bothBarrels,
    name: items.map(({ name }) => name).join(' and ') + (bothBarrels ? ', both barrels' : ''),
    attack,
    working: [`base ${settings.baseAttack}`, ...written].join(', '),
    damage: clamp(enemyAttack(state.rules, encounter) - attack, 0, settings.mostDamage),
    shotsFired: total('fired'),
    shotsLeft: firings.map(({ left }) => left),
    reloads: total('reloads'),
  };
}

/** Every way to fight, the least harmful first and then the thriftiest. The derringer is always one. */
export function attacksAgainst(state: Pocket, encounter: Encounter): Attack[] {
  const attacks = [workOut(state, encounter, [], false)];
  const kinds = state.gear.map((piece) => itemOf(state, piece).kind);
  kinds.forEach((kind, index) => {
    if (kind === 'food' || kind === 'spurs') return;
    attacks.push(workOut(state, encounter, [index], false));
    if (kind === 'shotgun') attacks.push(workOut(state, encounter, [index], true));
    for (let other = index + 1; kind === 'pistol' && other < kinds.length; other++) {
      if (kinds[other] === 'pistol') attacks.push(workOut(state, encounter, [index, other], false));
    }
  });
  return attacks
    .filter((attack) => attack !== null)
    .sort((a, b) => a.damage - b.damage || a.reloads - b.reloads || a.shotsFired - b.shotsFired);
}
