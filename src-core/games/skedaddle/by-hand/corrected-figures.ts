import { clamp } from '../../../numbers';
import { findNamed, pairUp } from '../../../reading/names';
import type { CarriedWeapon, Figure } from '../state/battle-state';
import { STATS } from '../state/character';
import type { RuleSet } from '../state/rule-set';
import { readTrait, woundsOf } from '../state/traits';

/** Two editions of the rules. */
export interface Correction {
  before: RuleSet;
  after: RuleSet;
}

export function correctedWeaponName({ before, after }: Correction, name: string): string {
  const old = findNamed(before.weapons, name);
  const now = old && pairUp(before.weapons, after.weapons).get(old);
  return now && now.name !== old.name ? now.name : name;
}

/** The shots that were fired stay fired. Gear that the rules did not know arrives loaded. */
function correctedWeapon(correction: Correction, carried: CarriedWeapon): CarriedWeapon {
  const name = correctedWeaponName(correction, carried.name);
  const oldShots = findNamed(correction.before.weapons, carried.name)?.shots ?? 0;
  const shots = findNamed(correction.after.weapons, name)?.shots ?? oldShots;
  const shotsLeft =
    shots === oldShots ? carried.shotsLeft : clamp(carried.shotsLeft + shots - oldShots, 0, shots);
  return { ...carried, name, shotsLeft };
}

function correctedTrait({ before, after }: Correction, written: string): string {
  const held = readTrait(before, written);
  const now = held && pairUp(before.traits, after.traits).get(held.trait);
  if (!now || now.name === held.trait.name) return written;
  return findNamed([held.trait], written) ? now.name : `${now.name} ${held.level}`;
}

/** Whatever a drawn character still has from its type follows the type. A warband's member is its own sheet. */
function followType(correction: Correction, figure: Figure): void {
  const { before, after } = correction;
  const old = findNamed(before.characterTypes, figure.type);
  const now = old && pairUp(before.characterTypes, after.characterTypes).get(old);
  if (!now) return;
  if (now.name !== old.name) figure.type = now.name;
  if (figure.memberId !== null) return;
  for (const stat of STATS) if (figure.stats[stat] === old.stats[stat]) figure.stats[stat] = now.stats[stat];
  if (figure.moveInches === old.moveInches) figure.moveInches = now.moveInches;
  const oldTraits = old.traits.map((written) => correctedTrait(correction, written));
  if (String(figure.traits) === String(oldTraits)) figure.traits = [...now.traits];
}

/** A deleted weapon or trait keeps its name and does nothing, as in a warband. A correction kills nobody. */
export function correctFigure(correction: Correction, figure: Figure): void {
  const woundsBefore = woundsOf(correction.before, figure);
  figure.weapons = figure.weapons.map((carried) => correctedWeapon(correction, carried));
  figure.traits = figure.traits.map((written) => correctedTrait(correction, written));
  followType(correction, figure);
  const wounds = woundsOf(correction.after, figure);
  if (figure.status !== 'dead' && wounds < woundsBefore) figure.wounds = Math.min(figure.wounds, wounds - 1);
}

/** The weapons and traits that a figure holds and the rules do not know. */
export function idleGear(rules: RuleSet, { weapons, traits }: Figure): string[] {
  return [
    ...weapons.map(({ name }) => name).filter((name) => !findNamed(rules.weapons, name)),
    ...traits.filter((written) => !readTrait(rules, written)),
  ];
}
