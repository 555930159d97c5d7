import { rulesOf } from '../../../engine/drafts';
import { type Modifier, total } from '../../../engine/modifiers';
import { clamp } from '../../../numbers';
import { coverOf, kindOf } from './cover';
import type { Fighter, GangMatch } from './state';
import { attacksPerAction, bonus, damageRange, modifiers } from './sheet';

export type Stance = 'plain' | 'aimed' | 'running';

/** An aim helps only a SHOOT, and only at the one aimed at. */
export function stanceOf(shooter: Fighter, target: Fighter, action: 'shoot' | 'run'): Stance {
  if (action === 'run') return 'running';
  return shooter.aimingAt === target.id ? 'aimed' : 'plain';
}

export function hitModifiers(match: GangMatch, { sheet }: Fighter, stance: Stance): Modifier[] {
  const rules = rulesOf(match);
  const { aimHit, runHit } = rules.settings;
  if (stance === 'aimed')
    return [...modifiers(rules, sheet, 'hit', 'aimedHit'), { reason: 'aim', amount: aimHit.value }];
  const own = modifiers(rules, sheet, 'hit');
  return stance === 'running' ? [...own, { reason: 'running', amount: runHit.value }] : own;
}

export function evasionModifiers(match: GangMatch, fighter: Fighter): Modifier[] {
  const rules = rulesOf(match);
  const cover = coverOf(match, fighter);
  const parts = modifiers(rules, fighter.sheet, 'evasion', cover ? 'evasionInCover' : 'evasionInOpen');
  if (cover) {
    const { name, evasion } = kindOf(match, cover);
    parts.push({ reason: name, amount: evasion });
  }
  if (fighter.running) parts.push({ reason: 'running', amount: rules.settings.runEvasion.value });
  return parts;
}

/** The chance that one die plus `edge` beats another. */
export function chanceToHit(sides: number, edge: number): number {
  let ways = 0;
  for (let face = 1; face <= sides; face++) ways += clamp(face + edge - 1, 0, sides);
  return ways / sides ** 2;
}

interface Shot {
  hit: Modifier[];
  evasion: Modifier[];
  chance: number;
}

export function shotAt(match: GangMatch, shooter: Fighter, target: Fighter, stance: Stance): Shot {
  const hit = hitModifiers(match, shooter, stance);
  const evasion = evasionModifiers(match, target);
  return {
    hit,
    evasion,
    chance: chanceToHit(rulesOf(match).settings.dieSides.value, total(hit) - total(evasion)),
  };
}

export function attacksNow(match: GangMatch, shooter: Fighter): number {
  return Math.min(attacksPerAction(rulesOf(match), shooter.sheet), shooter.loaded);
}

/** What each face of the damage die takes from the target, after armour. */
export function woundsBy(match: GangMatch, shooter: Fighter, target: Fighter): number[] {
  const rules = rulesOf(match);
  const { least, most } = damageRange(rules, shooter.sheet);
  const armour = bonus(rules, target.sheet, 'armour');
  const wounds: number[] = [];
  for (let damage = least; damage <= most; damage++) wounds.push(Math.max(0, damage - armour));
  return wounds;
}
