import { z } from 'zod';
import { type Change, type Condition, type Effect, EFFECT_LIMITS, effectShapeSchema } from './effect';

/** A figure holds its traits, weapons and injuries. */
export type EffectOwner = 'figure' | 'card' | 'scenario';

type Fault = [path: (string | number)[], message: string];

const LASTING: readonly Change['kind'][] = [
  'modifier',
  'extra-dice',
  'reroll',
  'extra-wounds',
  'extra-move',
  'command',
  'deputize',
  'shoots-mounted',
];

const OF_THE_TABLE: readonly Change['kind'][] = [
  'skip-card',
  'draw-special',
  'score',
  'recruit',
  'arrive',
  'place-animal',
  'tell',
];

const ONLY_WHEN: Partial<Record<Change['kind'] | Condition['kind'], [Effect['when'][], string]>> = {
  'cancel-hits': [['is-hit'], 'somebody is hit'],
  'ignore-wound': [['is-wounded', 'would-be-killed'], 'somebody is wounded or would be killed'],
  'dice-show': [['has-rolled'], 'somebody has rolled'],
  'roll-was': [['has-rolled'], 'somebody has rolled'],
};

const WITH_NO_SUBJECT: readonly Effect['when'][] = ['played', 'turn-starts', 'turn-ends'];
const WITH_OTHER: readonly Effect['when'][] = [
  'always',
  'shoots',
  'fights',
  'has-rolled',
  'is-hit',
  'is-wounded',
  'would-be-killed',
  'is-killed',
];

/** It holds for a time, where other changes happen once. */
export function isLasting({ kind }: Change): boolean {
  return LASTING.includes(kind);
}

/** It falls on a side or a spot, where other changes fall on a figure. */
export function isOfTheTable({ kind }: Change): boolean {
  return OF_THE_TABLE.includes(kind);
}

export function isRolled({ kind }: Condition): boolean {
  return kind === 'die-rolls' || kind === 'passes-test';
}

export function fallsOnFigures({ who }: Effect): boolean {
  return who.kind !== 'own-side' && who.kind !== 'enemy-side' && who.kind !== 'spot';
}

function* partyFaults(effect: Effect, owner: EffectOwner): Generator<Fault> {
  function* check(party: string, ...path: Fault[0]): Generator<Fault> {
    if (party === 'holder' && owner !== 'figure') yield [path, `no character holds a ${owner}`];
    if (party === 'subject' && WITH_NO_SUBJECT.includes(effect.when))
      yield [path, 'that moment happens to nobody in particular'];
    if (party === 'other' && !WITH_OTHER.includes(effect.when)) yield [path, 'that moment has no opponent'];
    if (party === 'target' && !fallsOnFigures(effect)) yield [path, 'the effect falls on no character'];
    if (party === 'chosen' && effect.when === 'always')
      yield [path, 'nobody is chosen for an effect that always holds'];
  }
  const { who } = effect;
  yield* check(who.kind, 'who', 'kind');
  if (who.kind === 'all' && who.within) yield* check(who.within.of, 'who', 'within', 'of');
  for (const [index, condition] of effect.if.entries()) {
    if ('of' in condition) yield* check(condition.of, 'if', index, 'of');
    if ('to' in condition) yield* check(condition.to, 'if', index, 'to');
  }
  for (const [index, change] of effect.do.entries()) {
    if (change.kind === 'shoot-at') yield* check(change.at, 'do', index, 'at');
  }
}

function* alwaysFaults(effect: Effect): Generator<Fault> {
  if (effect.optional) yield [['optional'], 'an effect that always holds cannot be optional'];
  if (effect.limit) yield [['limit'], 'an effect that always holds cannot have a limit'];
  if (effect.who.kind === 'subject' || effect.who.kind === 'other')
    yield [['who', 'kind'], 'an effect that always holds falls on its holder or on a group'];
  for (const [index, condition] of effect.if.entries()) {
    if (isRolled(condition)) yield [['if', index, 'kind'], 'a roll needs a moment to be made at'];
  }
  for (const [index, change] of effect.do.entries()) {
    if (!isLasting(change)) yield [['do', index, 'kind'], 'that happens once, so it needs a moment'];
  }
}

/** The parts of a well-formed effect that do not fit together. */
export function* effectFaults(effect: Effect, owner: EffectOwner): Generator<Fault> {
  const { when } = effect;
  if (when === 'played' && owner !== 'card') yield [['when'], 'only a special card is played'];
  if (when === 'always' && owner === 'card')
    yield [['when'], 'a special card is played, or answers a moment'];
  if (when === 'always') yield* alwaysFaults(effect);
  yield* partyFaults(effect, owner);
  for (const part of ['if', 'do'] as const) {
    for (const [index, { kind }] of effect[part].entries()) {
      const [moments, words] = ONLY_WHEN[kind] ?? [];
      if (moments && !moments.includes(when)) yield [[part, index, 'kind'], `that works only when ${words}`];
    }
  }
  for (const [index, change] of effect.do.entries()) {
    if (!isOfTheTable(change) && !fallsOnFigures(effect))
      yield [['do', index, 'kind'], 'that needs a character to fall on'];
  }
}

/** An entry's `effects` field. */
export function effectsSchema(owner: EffectOwner): z.ZodOptional<z.ZodArray<z.ZodType<Effect>>> {
  const checked = effectShapeSchema.superRefine((effect, context) => {
    for (const [path, message] of effectFaults(effect, owner)) {
      context.addIssue({ code: 'custom', path, message });
    }
  });
  return z.array(checked).max(EFFECT_LIMITS.effects).optional();
}
