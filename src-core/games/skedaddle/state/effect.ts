import { z } from 'zod';
import { dieSchema, statSchema } from './character';

/** No effect holds another, so its only depth is the chain of effects that it sets off. */
export const EFFECT_LIMITS = {
  effects: 8,
  conditions: 6,
  changes: 6,
  amount: 20,
  dice: 10,
  inches: 100,
  nameLength: 80,
  textLength: 300,
  chainDepth: 8,
  chainLength: 200,
};

/** What the rules announce. Each has a subject, to whom it happens, except the turn's start and end. */
export const MOMENTS = [
  'turn-starts',
  'turn-ends',
  'activation-starts',
  'activation-ends',
  'move-ends',
  'action-ends',
  'shoots',
  'fights',
  'has-rolled',
  'is-hit',
  'is-wounded',
  'would-be-killed',
  'is-killed',
  'is-shocked',
] as const;
export type Moment = (typeof MOMENTS)[number];

/** Who holds the effect, whom the moment happens to, the shot's or fight's other party, and each figure in `who`. */
export const PARTIES = ['holder', 'subject', 'other', 'target'] as const;
export type Party = (typeof PARTIES)[number];

export const FIGURE_STATES = [
  'moved',
  'wounded',
  'mounted',
  'shocked',
  'hidden',
  'in-close-combat',
  'lawman',
] as const;
export type FigureState = (typeof FIGURE_STATES)[number];

export const DURATIONS = ['now', 'next-test', 'activation-ends', 'turn-ends', 'battle-ends'] as const;
export type Duration = (typeof DURATIONS)[number];

type Kind<Name extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { kind: z.ZodLiteral<Name> } & Shape,
  z.core.$strict
>;

function kind<const Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): Kind<Name, Shape> {
  return z.strictObject({ kind: z.literal(name), ...shape });
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The grammar's types are inferred from it.
function buildGrammar() {
  const name = z.string().trim().min(1).max(EFFECT_LIMITS.nameLength);
  const amount = z.int().min(-EFFECT_LIMITS.amount).max(EFFECT_LIMITS.amount);
  const count = z.int().min(1).max(EFFECT_LIMITS.dice);
  const inches = z.number().min(0).max(EFFECT_LIMITS.inches);
  const number = z.int().min(1).max(100);
  const party = z.enum(PARTIES);
  const relation = z.enum(['friend', 'enemy', 'anyone']);
  const anyStat = z.enum([...statSchema.options, 'any']);
  const negated = { not: z.boolean().optional() };
  const about = { ...negated, of: party };

  const condition = z.discriminatedUnion('kind', [
    kind('is', { ...about, state: z.enum(FIGURE_STATES) }),
    kind('has-trait', { ...about, name }),
    kind('has-marker', { ...about, name }),
    kind('within', { ...about, inches, to: party }),
    /** `of` can see `to`. */
    kind('in-sight', { ...about, to: party }),
    /** `of` has cover against `to`. */
    kind('in-cover', { ...about, to: party }),
    /** Somebody else is that near. */
    kind('near', { ...about, inches, side: relation }),
    /** The weapon that the subject is using, or was hit by. */
    kind('weapon', { ...negated, name }),
    kind('turn', { ...negated, is: z.enum(['exactly', 'at-least']), turn: number }),
    /** The test that was just rolled. */
    kind('dice-show', { ...negated, dice: z.enum(['all', 'any']), face: number }),
    kind('roll-was', { ...negated, stat: anyStat, result: z.enum(['passed', 'failed', 'either']) }),
    kind('die-rolls', { ...negated, sides: dieSchema, atLeast: number }),
    kind('passes-test', { ...about, stat: statSchema }),
    kind('has-lost', { ...negated, side: z.enum(['friend', 'enemy']), figures: number }),
    kind('wrecked', { ...negated, piece: name }),
  ]);

  const targets = z.discriminatedUnion('kind', [
    kind('holder', {}),
    kind('subject', {}),
    kind('other', {}),
    kind('chosen', { side: relation }),
    /** Leaves out the holder, but not a chosen friend or the subject that it measures from. */
    kind('all', {
      side: relation,
      within: z.strictObject({ inches, of: z.enum(['holder', 'subject', 'chosen']) }).optional(),
    }),
    kind('own-side', {}),
    kind('enemy-side', {}),
    kind('spot', {}),
  ]);

  const change = z.discriminatedUnion('kind', [
    kind('modifier', { stat: anyStat, amount }),
    kind('extra-dice', { stat: anyStat, amount }),
    /** One die that failed, or all of them if none passed. */
    kind('reroll', { stat: anyStat, dice: z.enum(['one', 'all']) }),
    kind('extra-wounds', { amount }),
    kind('extra-move', { inches: z.number().min(-EFFECT_LIMITS.inches).max(EFFECT_LIMITS.inches) }),
    kind('command', {}),
    kind('deputize', {}),
    kind('shoots-mounted', {}),
    kind('cancel-hits', { hits: count }),
    kind('ignore-wound', {}),
    kind('jam', {}),
    kind('free-action', { action: z.enum(['move', 'shoot', 'any']) }),
    kind('shoot-at', { at: z.enum(['subject', 'other']) }),
    kind('hit', { hits: count }),
    kind('heal', {}),
    kind('shock', {}),
    kind('rally', {}),
    kind('reload', {}),
    kind('hide', {}),
    kind('change-sides', {}),
    kind('marker', { name }),
    kind('skip-card', {}),
    kind('draw-special', {}),
    kind('score', { points: z.int().min(-99).max(99) }),
    kind('recruit', { characterType: z.string().max(EFFECT_LIMITS.textLength) }),
    /** One of the scenario's forces, by name. */
    kind('arrive', { force: name }),
    kind('place-animal', { animal: z.enum(['snake', 'horse']) }),
    kind('tell', { text: z.string().max(EFFECT_LIMITS.textLength) }),
  ]);

  const effect = z.strictObject({
    when: z.enum(['always', 'played', ...MOMENTS]),
    /** Whom the moment must happen to. For a card or a scenario, which no figure holds, `self` is any friend. */
    whose: z.enum(['self', ...relation.options]).default('self'),
    if: z.array(condition).max(EFFECT_LIMITS.conditions).default([]),
    who: targets,
    do: z.array(change).min(1).max(EFFECT_LIMITS.changes),
    /** How long a change to tests, Move or abilities lasts. For those, `now` is the next test. */
    until: z.enum(DURATIONS).default('now'),
    optional: z.boolean().optional(),
    limit: z.enum(['once-a-turn', 'once-a-battle']).optional(),
    /** In a scenario, the side that it speaks for: the attackers, unless given. */
    side: z.enum(['attackers', 'defenders']).optional(),
  });
  return { change, effect };
}

type Grammar = ReturnType<typeof buildGrammar>;
export type Effect = z.infer<Grammar['effect']>;
export type Condition = Effect['if'][number];
export type Targets = Effect['who'];
export type Change = Effect['do'][number];
export type ConditionOf<Name extends Condition['kind']> = Extract<Condition, { kind: Name }>;
export type ChangeOf<Name extends Change['kind']> = Extract<Change, { kind: Name }>;

let built: Grammar | undefined;

/** Built when the first effect is read, so rules that have none pay nothing at launch. */
function grammar(): Grammar {
  return (built ??= buildGrammar());
}

export const changeSchema = z.lazy(() => grammar().change);
export const effectShapeSchema = z.lazy(() => grammar().effect);
