import type { Stat } from './character';
import type { Change, Effect, Targets } from './effect';
import type { SpecialEffect, Trait } from './rule-set';

/** A trait, weapon, special card or injury. */
export interface EffectEntry {
  effects?: Effect[];
  effect?: Trait['effect'] | SpecialEffect;
  /** Only a special card has these. */
  decks?: unknown;
  stat?: Stat;
  amount?: number;
}

const FRIEND: Targets = { kind: 'chosen', side: 'friend' };
const ENEMY: Targets = { kind: 'chosen', side: 'enemy' };
const SPOT: Targets = { kind: 'spot' };
const FAILS_GUTS: Effect['if'] = [{ kind: 'passes-test', of: 'target', stat: 'guts', not: true }];

function always(change: Change): Effect[] {
  return [{ when: 'always', whose: 'self', if: [], who: { kind: 'holder' }, do: [change], until: 'now' }];
}

function played(who: Targets, change: Change, parts: Partial<Effect> = {}): Effect[] {
  return [{ when: 'played', whose: 'self', if: [], who, do: [change], until: 'now', ...parts }];
}

const CARD_SHORTHAND: {
  [Kind in SpecialEffect['kind']]: (short: Extract<SpecialEffect, { kind: Kind }>) => Effect[];
} = {
  jam: (short) => played(ENEMY, { ...short }),
  'skip-card': (short) => played({ kind: 'enemy-side' }, { ...short }),
  recruit: (short) => played(SPOT, { ...short }),
  turncoat: () => played(ENEMY, { kind: 'change-sides' }, { if: FAILS_GUTS }),
  frighten: () => played(ENEMY, { kind: 'shock' }, { if: FAILS_GUTS }),
  modifier: (short) => played(FRIEND, { ...short }, { until: 'next-test' }),
  reroll: (short) => played(FRIEND, { ...short, dice: 'all' }, { until: 'next-test' }),
  'free-action': (short) => played(FRIEND, { ...short }),
  'place-snake': () => played(SPOT, { kind: 'place-animal', animal: 'snake' }),
  'place-horse': () => played(SPOT, { kind: 'place-animal', animal: 'horse' }),
  heal: (short) => played(FRIEND, { ...short }),
  rally: (short) => played(FRIEND, { ...short }),
  reload: (short) => played(FRIEND, { ...short }),
  text: () => [],
};

function shorthandOf({ effect, decks, stat, amount }: EffectEntry): Effect[] {
  if (!effect) return stat && amount ? always({ kind: 'modifier', stat, amount }) : [];
  if (!decks) return effect.kind === 'text' ? [] : always({ ...effect } as Change);
  const expand = CARD_SHORTHAND[effect.kind as SpecialEffect['kind']] as (short: typeof effect) => Effect[];
  return expand(effect);
}

/** All that an entry does. A stored `effect`, or an injury's stat and amount, is shorthand for the first of them. */
export function effectsOf(entry: EffectEntry): Effect[] {
  return [...shorthandOf(entry), ...(entry.effects ?? [])];
}

/** A trait's level multiplies its amounts. */
export function atLevel(change: Change, level: number): Change {
  if (level === 1) return change;
  if (change.kind === 'extra-move') return { ...change, inches: change.inches * level };
  return 'amount' in change ? { ...change, amount: change.amount * level } : change;
}
