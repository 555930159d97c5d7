import seedrandom from 'seedrandom';
import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
import { STATS } from '../../../../src-core/games/skedaddle/state/character';
import {
  type Change,
  type Condition,
  DURATIONS,
  type Effect,
  FIGURE_STATES,
  MOMENTS,
  PARTIES,
} from '../../../../src-core/games/skedaddle/state/effect';
import { effectFaults, type EffectOwner } from '../../../../src-core/games/skedaddle/state/effect-faults';
import { randomBattle } from './random-player';
import { TEN_EFFECTS } from './ten-effects';
import { rulesWith } from './with-effects';

/** Anything that the grammar can say. The records' types keep them complete. */
function randomEffect(random: () => number, owner: EffectOwner): Effect {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const oneOf = (kinds: object) => {
    const [kind, fields] = pick(Object.entries(kinds));
    return { kind, ...fields };
  };
  const [of, to, side] = [pick(PARTIES), pick(PARTIES), pick(['friend', 'enemy', 'anyone'])];
  const [stat, amount, inches] = [pick([...STATS, 'any']), pick([-2, -1, 1, 3]), pick([2, 6, 12])];
  const conditions: Record<Condition['kind'], object> = {
    is: { of, state: pick(FIGURE_STATES) },
    'has-trait': { of, name: 'Tough' },
    'has-marker': { of, name: 'Dusty' },
    within: { of, inches, to },
    'in-sight': { of, to },
    'in-cover': { of, to },
    near: { of, inches, side },
    weapon: { name: 'Sixgun' },
    turn: { is: pick(['exactly', 'at-least']), turn: 2 },
    'dice-show': { dice: pick(['all', 'any']), face: 1 },
    'roll-was': { stat, result: pick(['passed', 'failed', 'either']) },
    'die-rolls': { sides: 6, atLeast: 4 },
    'passes-test': { of, stat: pick(STATS) },
    'has-lost': { side: pick(['friend', 'enemy']), figures: 1 },
    wrecked: { piece: 'Saloon' },
  };
  const changes: Record<Change['kind'], object> = {
    modifier: { stat, amount },
    'extra-dice': { stat, amount },
    reroll: { stat, dice: pick(['one', 'all']) },
    'extra-wounds': { amount },
    'extra-move': { inches: amount * 4 },
    command: {},
    deputize: {},
    'shoots-mounted': {},
    'cancel-hits': { hits: 1 },
    'ignore-wound': {},
    jam: {},
    'free-action': { action: pick(['move', 'shoot', 'any']) },
    'shoot-at': { at: pick(['subject', 'other']) },
    hit: { hits: 1 },
    heal: {},
    shock: {},
    rally: {},
    reload: {},
    hide: {},
    'change-sides': {},
    marker: { name: 'Dusty' },
    'skip-card': {},
    'draw-special': {},
    score: { points: amount },
    recruit: { characterType: 'Drifter' },
    arrive: { force: 'Deputies' },
    'place-animal': { animal: pick(['snake', 'horse']) },
    tell: { text: 'A dog barks.' },
  };
  const within = pick([undefined, { inches, of: pick(['holder', 'subject', 'chosen']) }]);
  const limit = pick([undefined, 'once-a-turn', 'once-a-battle']);
  const effect: Effect = {
    when: pick(['always', 'always', 'played', 'played', ...MOMENTS]),
    whose: pick(['self', 'self', side]),
    if: random() < 0.6 ? [{ ...oneOf(conditions), not: random() < 0.4 }] : [],
    who: oneOf({
      ...{ holder: {}, subject: {}, other: {}, 'own-side': {}, 'enemy-side': {}, spot: {} },
      chosen: { side },
      all: { side, ...(within && { within }) },
    }),
    do: random() < 0.3 ? [oneOf(changes), oneOf(changes)] : [oneOf(changes)],
    until: pick(DURATIONS),
    optional: random() < 0.2,
    ...(limit && { limit }),
  };
  // A newcomer with every roll would only make the tests slow.
  const floods =
    effect.limit !== 'once-a-battle' &&
    effect.do.some(({ kind }) => kind === 'recruit' || kind === 'place-animal');
  return floods || !effectFaults(effect, owner).next().done ? randomEffect(random, owner) : effect;
}

/** A random battle in which every figure has a trait of random effects, and so have some cards and a gun. */
export function randomBattleWithEffects(seed: string, sideCount: number, mapped: boolean): Battle {
  const random = seedrandom(`${seed} effects`);
  const some = (count: number, owner: EffectOwner) =>
    Array.from({ length: count }, () => randomEffect(random, owner));
  const { nimble, steady, inspiring, fanning, hardToKill, rusty, ...cards } = TEN_EFFECTS;
  const usual = [nimble, steady, inspiring, fanning, hardToKill];
  const names = ['Grit', 'Gall', 'Guile', 'Gumption', 'Luck'];
  const rules = rulesWith({
    traits: Object.fromEntries(names.map((name, index) => [name, [usual[index], ...some(3, 'figure')]])),
    weapons: { Sixgun: [rusty, ...some(1, 'figure')] },
    cards: { ...cards, Trick: some(2, 'card'), Ruse: some(2, 'card'), Dodge: some(1, 'card') },
  });
  const battle = randomBattle(seed, sideCount, mapped);
  const added = rules.specialCards.slice(battle.rules.specialCards.length).map(({ id }) => `${id}#1`);
  return {
    ...battle,
    rules,
    figures: battle.figures.map((figure, index) => ({
      ...figure,
      traits: [...figure.traits, names[index % names.length]],
    })),
    sides: battle.sides.map((side) => ({
      ...side,
      specials: { ...side.specials, hand: [...side.specials.hand, ...added] },
    })),
  };
}
