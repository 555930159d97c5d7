import { z } from 'zod';
import { type Modifier, total } from '../../../engine/modifiers';
import { sumOf } from '../../../numbers';
import { distinctName, nameSchema } from '../../../reading/names';
import { type Build, buildSchema, byId, type Effect, type Gear, type Item, type Rules } from './rule-set';

export const sheetSchema = buildSchema.extend({ name: nameSchema });

export type Sheet = z.infer<typeof sheetSchema>;

/** "Item A" for the ammunition that comes with the weapon, and so on. */
export function slotLetter(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/** Item A, then the chosen items. */
export function itemsOf(rules: Rules, build: Build): Item[] {
  const ammunition = rules.items.filter(({ ammo }) => ammo?.weapon === build.weapon).slice(0, 1);
  return [...ammunition, ...build.items.map((id) => byId(rules.items, id))];
}

function gearOf(rules: Rules, build: Build): Gear[] {
  return [
    ...build.skills.map((id) => byId(rules.skills, id)),
    byId(rules.weapons, build.weapon),
    ...build.items.map((id) => byId(rules.items, id)),
  ];
}

export function modifiers(rules: Rules, build: Build, ...wanted: Effect[]): Modifier[] {
  return gearOf(rules, build)
    .map(({ name, effects }) => ({
      reason: name,
      amount: sumOf(wanted, (effect) => effects[effect] ?? 0),
    }))
    .filter(({ amount }) => amount !== 0);
}

export function bonus(rules: Rules, build: Build, ...wanted: Effect[]): number {
  return total(modifiers(rules, build, ...wanted));
}

export function fullHealth(rules: Rules, build: Build): number {
  return Math.max(1, rules.settings.health.value + bonus(rules, build, 'health'));
}

/** The rounds carried besides those in the gun. */
export function fullSpare(rules: Rules, build: Build): number {
  return itemsOf(rules, build).reduce(
    (sum, { ammo }) => sum + (ammo?.weapon === build.weapon ? ammo.rounds : 0),
    0,
  );
}

export function damageRange(rules: Rules, build: Build): { least: number; most: number } {
  const { leastDamage, mostDamage } = byId(rules.weapons, build.weapon);
  const extra = bonus(rules, build, 'damage');
  return { least: leastDamage + extra, most: mostDamage + extra };
}

export function attacksPerAction(rules: Rules, build: Build): number {
  return 1 + bonus(rules, build, 'extraAttacks');
}

export function roundsPerReload(rules: Rules, build: Build): number {
  return rules.settings.reloadRounds.value + bonus(rules, build, 'extraReload');
}

export function sheetFrom({ weapon, skills, items }: Build, name: string): Sheet {
  return { name, weapon, skills: [...skills], items: [...items] };
}

/** A house name that none of the others has, from this place in the list on. */
export function freshName(rules: Rules, others: readonly { name: string }[], place: number): string {
  const names = rules.names.value;
  const inTurn = [...names.slice(place % names.length), ...names];
  return (
    inTurn.find((name) => others.every((other) => other.name !== name)) ?? distinctName(others, 'Stranger')
  );
}

/** The ready builds, over and over. */
export function readyBuild(rules: Rules, place: number): Build {
  return rules.builds[place % rules.builds.length] as Build;
}

export function readySheet(rules: Rules, others: readonly { name: string }[], place: number): Sheet {
  return sheetFrom(readyBuild(rules, place), freshName(rules, others, place));
}
