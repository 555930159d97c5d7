import { rulesOf, undrafted, untouched } from '../../../engine/drafts';
import { findNamed } from '../../../reading/names';
import type { Battle, Figure } from '../state/battle-state';
import type { Change, Effect } from '../state/effect';
import { effectsOf } from '../state/effects-of';
import { figureOf, isStanding } from '../state/pieces';
import type { RuleSet } from '../state/rule-set';
import { readTrait } from '../state/traits';
import type { HeldEffect, Occasion } from './occasion';
import { alliancesOf, areAllied } from '../state/alliances';
import { roleOf } from '../state/scenario-state';

type When = Effect['when'];
type Wanted = (change: Change) => boolean;
type Listed = Pick<HeldEffect, 'effect' | 'name' | 'key' | 'level'>;

interface EffectIndex {
  /** By a trait or weapon as a figure's sheet writes it, filled as they are met. */
  traits: Map<string, Listed[]>;
  weapons: Map<string, Listed[]>;
  moments: Set<When>;
  /** Those that can concern somebody other than their holder. */
  farEffects: Effect[];
  hasOwnEffects: boolean;
}

const indexes = new WeakMap<RuleSet, EffectIndex>();

function reachesOthers({ when, whose, who }: Effect): boolean {
  if (when === 'always') return who.kind === 'all';
  return whose !== 'self' || when === 'turn-starts' || when === 'turn-ends';
}

function indexOf(rules: RuleSet): EffectIndex {
  const known = indexes.get(rules);
  if (known) return known;
  const carried = [...rules.traits, ...rules.weapons];
  const effects = carried.flatMap(effectsOf);
  const index = {
    traits: new Map<string, Listed[]>(),
    weapons: new Map<string, Listed[]>(),
    moments: new Set(effects.map(({ when }) => when)),
    farEffects: effects.filter(reachesOthers),
    hasOwnEffects: [...carried, ...rules.specialCards].some((entry) => entry.effects?.length),
  };
  indexes.set(rules, index);
  return index;
}

function listed(entry: Parameters<typeof effectsOf>[0] & { name: string }, id: string, level = 1): Listed[] {
  return effectsOf(entry).map((effect, at) => ({ effect, name: entry.name, key: `${id}/${at}`, level }));
}

function remembered(cache: Map<string, Listed[]>, name: string, find: () => Listed[] | undefined): Listed[] {
  let effects = cache.get(name);
  if (!effects) cache.set(name, (effects = find() ?? []));
  return effects;
}

function ofTrait(rules: RuleSet, written: string): Listed[] {
  return remembered(indexOf(rules).traits, written, () => {
    const held = readTrait(rules, written);
    return held && listed(held.trait, `trait/${held.trait.id}`, held.level);
  });
}

function ofWeapon(rules: RuleSet, name: string): Listed[] {
  return remembered(indexOf(rules).weapons, name, () => {
    const weapon = findNamed(rules.weapons, name);
    return weapon && listed(weapon, `weapon/${weapon.id}`);
  });
}

function injuryEffects(battle: Battle): Effect[] {
  const found: Effect[] = [];
  for (const { injuries } of untouched(battle).figures)
    for (const { effects } of injuries) if (effects) found.push(...effects);
  return found;
}

function scenarioEffects(battle: Battle): Effect[] {
  return untouched(battle).scenario?.terms.effects ?? [];
}

/** Whether anything goes beyond the shorthand, which answers no moment. */
export function hasOwnEffects(battle: Battle): boolean {
  return (
    indexOf(rulesOf(battle)).hasOwnEffects ||
    scenarioEffects(battle).length > 0 ||
    injuryEffects(battle).length > 0
  );
}

const ATTACKING: readonly When[] = ['shoots', 'fights', 'has-rolled'];
const HARMED: readonly When[] = ['is-hit', 'is-wounded', 'would-be-killed', 'is-killed'];

/** A weapon has a say in its holder's rolls, and in harm to others, only while it is the one in use. */
function weaponHasSay(holderId: string, slot: number, { moment, subject, stat, using }: Occasion): boolean {
  if (using?.figureId === holderId && using.slot === slot) return true;
  if (subject?.id !== holderId) return !HARMED.includes(moment);
  return !ATTACKING.includes(moment) && stat !== 'marksmanship' && stat !== 'scrap';
}

export function isOnSide(
  battle: Battle,
  relation: 'friend' | 'enemy' | 'anyone',
  sideId: string,
  figure: Figure,
): boolean {
  return relation === 'anyone' || areAllied(battle, figure.sideId, sideId) === (relation === 'friend');
}

/** Whether an effect waits for this moment, happening to this figure. */
export function awaits(
  battle: Battle,
  effect: Effect,
  sideId: string,
  occasion: Occasion,
  holderId?: string,
): boolean {
  const { moment, subject } = occasion;
  if (effect.when !== moment) return false;
  if (!subject) return true;
  const isOwn = subject.id === holderId;
  const { who, whose } = effect;
  if (moment === 'always')
    return who.kind === 'all' ? !isOwn && isOnSide(battle, who.side, sideId, subject) : isOwn;
  if (whose === 'self') return holderId === undefined ? subject.sideId === sideId : isOwn;
  return isOnSide(battle, whose, sideId, subject) && !(isOwn && whose === 'friend');
}

function heldBy(
  battle: Battle,
  figure: Figure,
  occasion: Occasion,
  wanted: Wanted,
  found: HeldEffect[],
): void {
  const rules = rulesOf(battle);
  const { id, sideId, playerId } = figure;
  const add = (effects: Listed[], slot?: number): void => {
    for (const one of effects) {
      if (!awaits(battle, one.effect, sideId, occasion, id) || !one.effect.do.some(wanted)) continue;
      if (slot !== undefined && !weaponHasSay(id, slot, occasion)) continue;
      found.push({
        effect: one.effect,
        name: one.name,
        level: one.level,
        key: `${id}/${slot ?? ''}/${one.key}`,
        sideId,
        playerId,
        holder: figureOf(battle, id),
        slot,
      });
    }
  };
  for (const written of figure.traits) add(ofTrait(rules, written));
  figure.injuries.forEach((injury, at) => add(listed(injury, `injury/${at}`)));
  figure.weapons.forEach(({ name }, slot) => add(ofWeapon(rules, name), slot));
}

/** House rule: a scenario's event happens once for an alliance, unless it only deals or takes a side's own cards. */
function isForEachAlly({ who, do: changes }: Effect): boolean {
  return (
    who.kind === 'own-side' && changes.every(({ kind }) => kind === 'draw-special' || kind === 'skip-card')
  );
}

function heldByScenario(battle: Battle, occasion: Occasion, wanted: Wanted): HeldEffect[] {
  return scenarioEffects(battle).flatMap((effect, at) => {
    if (effect.when !== occasion.moment || !effect.do.some(wanted) || !battle.scenario) return [];
    const play = battle.scenario;
    const sides = battle.sides.filter(
      ({ id }) =>
        roleOf(battle, play, id) === (effect.side ?? 'attackers') && awaits(battle, effect, id, occasion),
    );
    return alliancesOf(sides)
      .flatMap((allies) => (isForEachAlly(effect) ? allies : allies.slice(0, 1)))
      .map(({ id }) => ({ effect, name: play.terms.name, key: `${id}/scenario/${at}`, sideId: id }));
  });
}

/** The effects of figures and of the scenario that wait for this moment and make a wanted change: the subject's own first. */
export function effectsAwaiting(
  battle: Battle,
  occasion: Occasion,
  wanted: Wanted = () => true,
): HeldEffect[] {
  const { moment, subject } = occasion;
  const { moments, farEffects } = indexOf(rulesOf(battle));
  const ofInjuries = injuryEffects(battle).filter(({ when }) => when === moment);
  const found: HeldEffect[] = [];
  if (subject && (moment === 'always' || moments.has(moment) || ofInjuries.length > 0))
    heldBy(battle, undrafted(subject), occasion, wanted, found);
  const isSought = (effect: Effect): boolean => effect.when === moment && effect.do.some(wanted);
  if (farEffects.some(isSought) || ofInjuries.some(reachesOthers)) {
    for (const figure of undrafted(battle.figures))
      if (figure.id !== subject?.id && isStanding(figure)) heldBy(battle, figure, occasion, wanted, found);
  }
  if (scenarioEffects(battle).some(({ when }) => when === moment))
    found.push(...heldByScenario(battle, occasion, wanted));
  return found.filter((held) => !isSpent(battle, held));
}

export function isSpent(battle: Battle, { effect, key }: HeldEffect): boolean {
  const turnUsed = effect.limit && battle.effectsUsed?.[key];
  return turnUsed !== undefined && (effect.limit === 'once-a-battle' || turnUsed === battle.turn);
}
