import { Refusal } from '../../../engine/game';
import type { CarriedWeapon, Figure } from './battle-state';
import type { RuleSet, Weapon } from './rule-set';
import { findNamed } from '../../../reading/names';

/** A weapon in a figure's hands. Commands name it by `slot`, since a figure may carry two alike. */
export interface Arm {
  slot: number;
  carried: CarriedWeapon;
  weapon: Weapon;
}

/** Leaves out gear that the rules do not know, which is carried but does nothing. */
export function armsOf(rules: RuleSet, figure: Figure, kind?: Weapon['kind']): Arm[] {
  const arms: Arm[] = [];
  figure.weapons.forEach((carried, slot) => {
    const weapon = findNamed(rules.weapons, carried.name);
    if (weapon && (!kind || weapon.kind === kind)) arms.push({ slot, carried, weapon });
  });
  return arms;
}

export function armAt(rules: RuleSet, figure: Figure, slot: number, kind?: Weapon['kind']): Arm {
  const arm = armsOf(rules, figure, kind).find((candidate) => candidate.slot === slot);
  if (!arm) throw new Refusal(`${figure.name} has no such weapon.`);
  return arm;
}

export function loadedWeapon(rules: RuleSet, name: string): CarriedWeapon {
  const weapon = findNamed(rules.weapons, name);
  return { name: weapon?.name ?? name, shotsLeft: weapon?.shots ?? 0, jammed: false };
}

export function whyNotReady(figure: Figure, arm: Arm): string | null {
  const { carried, weapon } = arm;
  if (carried.jammed) return `${figure.name}’s ${weapon.name} is jammed.`;
  if (isReady(arm)) return null;
  return weapon.kind === 'thrown'
    ? `${figure.name} has no ${weapon.name} left.`
    : `${figure.name}’s ${weapon.name} is empty.`;
}

export function isReady(arm: Arm): boolean {
  return !arm.carried.jammed && (arm.carried.shotsLeft > 0 || arm.weapon.kind === 'melee');
}

export function spendShot({ carried }: Arm): void {
  carried.shotsLeft = Math.max(0, carried.shotsLeft - 1);
}
