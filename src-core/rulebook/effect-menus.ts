import { COMMON_DICE } from '../engine/dice';
import { STAT_NAMES } from '../games/skedaddle/state/character';
import {
  type Change,
  type Condition,
  type Effect,
  EFFECT_LIMITS,
  FIGURE_STATES,
  MOMENTS,
  type Party,
  type Targets,
} from '../games/skedaddle/state/effect';
import type { EffectOwner } from '../games/skedaddle/state/effect-faults';
import { hasSubject, MOMENT_WORDS, partyWords, STATE_WORDS } from '../games/skedaddle/state/effect-sentence';
import type { RuleSet } from '../games/skedaddle/state/rule-set';
import { partFits, partiesOf, targetsFit } from './effect-editing';

export type Menu<Value> = [value: Value, name: string][];

/** What an effect's menus may name. Only a scenario has forces and pieces. */
export interface EffectSetting {
  owner: EffectOwner;
  rules: RuleSet;
  forces?: readonly string[];
  pieces?: readonly string[];
}

/** A blank in a line of words: one key of a condition or a change. */
export type Blank = { key: string; label: string } & (
  | { control: 'menu'; options: Menu<unknown> }
  | { control: 'number' | 'inches'; min: number; max: number }
  | { control: 'text'; maxLength: number }
);

export type Line = (string | Blank)[];

const { amount: MOST, dice: MOST_DICE, inches: MOST_INCHES, nameLength, textLength } = EFFECT_LIMITS;

function menu(key: string, label: string, names: Record<string, string>): Blank {
  return { key, label, control: 'menu', options: Object.entries(names) };
}

function named(key: string, label: string, names: readonly string[]): Blank {
  return { key, label, control: 'menu', options: names.map((name) => [name, name]) };
}

function number(key: string, label: string, min: number, max: number): Blank {
  return { key, label, control: 'number', min, max };
}

function negation(plain: string, negated: string): Blank {
  const options: Menu<unknown> = [
    [undefined, plain],
    [true, negated],
  ];
  return { key: 'not', label: 'Or not', control: 'menu', options };
}

function namesOf(entries: readonly { name: string }[]): string[] {
  return entries.map(({ name }) => name);
}

const STAT = menu('stat', 'Stat', { ...STAT_NAMES, any: 'Any stat' });
const AMOUNT = number('amount', 'Amount', -MOST, MOST);
const HITS = number('hits', 'Hits', 1, MOST_DICE);
export const DISTANCE: Blank = {
  key: 'inches',
  label: 'Distance',
  control: 'inches',
  min: 0,
  max: MOST_INCHES,
};
const MARKER: Blank = { key: 'name', label: 'Marker', control: 'text', maxLength: nameLength };
const IS = negation('is', 'is not');

export function momentMenu(owner: EffectOwner): Menu<Effect['when']> {
  const moments = MOMENTS.map((when): Menu<Effect['when']>[number] => [when, MOMENT_WORDS[when]]);
  return [owner === 'card' ? ['played', 'it is played, at any time'] : ['always', 'always'], ...moments];
}

export function whoseMenu({ whose }: Effect, owner: EffectOwner): Menu<Effect['whose']> {
  const others: Menu<Effect['whose']> = [
    ['enemy', 'an enemy'],
    ['anyone', 'anyone'],
  ];
  return owner === 'figure'
    ? [['self', 'this character'], ['friend', 'a friend'], ...others]
    : [[whose === 'self' ? 'self' : 'friend', 'a friend'], ...others];
}

/** The menu's entry for the effect's own targets is those very targets. */
export function targetsMenu(effect: Effect, owner: EffectOwner): Menu<Targets> {
  const { who } = effect;
  const within = who.kind === 'all' && who.within ? { within: who.within } : {};
  const single = (['holder', 'subject', 'other'] as const).filter((party) =>
    partiesOf(effect, owner, who.kind === 'subject' ? 'subject' : undefined).includes(party),
  );
  const all: Menu<Targets> = [
    ...single.map((kind): Menu<Targets>[number] => [{ kind }, partyWords(effect, owner, kind)]),
    [{ kind: 'chosen', side: 'friend' }, 'a chosen friend'],
    [{ kind: 'chosen', side: 'enemy' }, 'a chosen enemy'],
    [{ kind: 'chosen', side: 'anyone' }, 'any chosen character'],
    [{ kind: 'all', side: 'friend', ...within }, 'all friends'],
    [{ kind: 'all', side: 'enemy', ...within }, 'all enemies'],
    [{ kind: 'all', side: 'anyone', ...within }, 'everyone'],
    [{ kind: 'own-side' }, 'your side'],
    [{ kind: 'enemy-side' }, 'an enemy side'],
    [{ kind: 'spot' }, 'a chosen spot'],
  ];
  const sideOf = (targets: Targets): unknown => 'side' in targets && targets.side;
  return all
    .filter(([one]) => targetsFit({ ...effect, who: one }, owner))
    .map(([one, name]) => [one.kind === who.kind && sideOf(one) === sideOf(who) ? who : one, name]);
}

export type Centre = NonNullable<Extract<Targets, { kind: 'all' }>['within']>['of'];

/** Whom a group's distance is measured from. */
export function centreMenu(effect: Effect, owner: EffectOwner, kept?: Centre): Menu<Centre | undefined> {
  const parties = partiesOf(effect, owner, kept === 'chosen' ? undefined : kept);
  const figures = (['holder', 'subject'] as const).filter((party) => parties.includes(party));
  const centres: Menu<Centre | undefined> = [
    [undefined, 'anywhere'],
    ...figures.map((of): Menu<Centre>[number] => [of, `near ${partyWords(effect, owner, of)}`]),
  ];
  return effect.when === 'always' ? centres : [...centres, ['chosen', 'near a chosen character']];
}

/** The conditions that could be added, each filled in with what is likeliest. */
export function conditionMenu(effect: Effect, { owner, rules, pieces = [] }: EffectSetting): Menu<Condition> {
  const parties = partiesOf(effect, owner);
  const isTarget = (party: Party): boolean =>
    partyWords(effect, owner, party) === partyWords(effect, owner, 'target');
  const of = parties.find(isTarget) ?? parties[0] ?? 'target';
  const to = parties.find((party) => party !== of);
  const [weapon, trait, piece] = [rules.weapons[0]?.name, rules.traits[0]?.name, pieces[0]];
  const all: [Condition | '' | undefined, string][] = [
    ...FIGURE_STATES.map((state): [Condition, string] => [
      { kind: 'is', of, state },
      `Somebody ${STATE_WORDS[state].join(' ')}`,
    ]),
    [trait && { kind: 'has-trait', of, name: trait }, 'Somebody has a trait'],
    [{ kind: 'has-marker', of, name: 'Marked' }, 'Somebody has a marker'],
    [to && { kind: 'within', of, inches: 6, to }, 'Within a distance'],
    [to && { kind: 'in-sight', of, to }, 'In sight'],
    [to && { kind: 'in-cover', of, to }, 'In cover'],
    [{ kind: 'near', of, inches: 6, side: 'enemy' }, 'Near any friend or enemy'],
    [weapon && { kind: 'weapon', name: weapon }, 'The weapon used'],
    [{ kind: 'dice-show', dice: 'all', face: 1 }, 'The dice show a number'],
    [{ kind: 'roll-was', stat: 'any', result: 'failed' }, 'The roll passed or failed'],
    [{ kind: 'die-rolls', sides: 6, atLeast: 5 }, 'Roll a die'],
    [{ kind: 'passes-test', of, stat: 'guts' }, 'Take a test'],
    [{ kind: 'turn', is: 'exactly', turn: 2 }, 'The turn'],
    [{ kind: 'has-lost', side: 'friend', figures: 1 }, 'A side’s losses'],
    [piece && { kind: 'wrecked', piece }, 'A building is wrecked'],
  ];
  return all.flatMap(([one, name]): Menu<Condition> =>
    one && partFits({ ...effect, if: [one] }, owner, 'if') ? [[one, name]] : [],
  );
}

export function conditionLine(condition: Condition, effect: Effect, setting: EffectSetting): Line {
  const { owner, rules, pieces = [] } = setting;
  const party = (key: string, label: string, kept: Party): Blank => ({
    key,
    label,
    control: 'menu',
    options: partiesOf(effect, owner, kept).map((one) => [one, partyWords(effect, owner, one)]),
  });
  const of = 'of' in condition ? party('of', 'Of whom', condition.of) : '';
  const to = 'to' in condition ? party('to', 'To whom', condition.to) : '';
  switch (condition.kind) {
    case 'is': {
      const [verb, rest] = STATE_WORDS[condition.state];
      return [of, negation(verb, `${verb} not`), rest];
    }
    case 'has-trait':
      return [of, negation('has', 'lacks'), named('name', 'Trait', namesOf(rules.traits))];
    case 'has-marker':
      return [of, IS, 'marked', MARKER];
    case 'within':
      return [of, IS, 'within', DISTANCE, 'of', to];
    case 'in-sight':
      return [of, negation('can see', 'cannot see'), to];
    case 'in-cover':
      return [of, IS, 'in cover from', to];
    case 'near': {
      const side = menu('side', 'Side', { friend: 'a friend', enemy: 'an enemy', anyone: 'anyone' });
      return [of, IS, 'within', DISTANCE, 'of', side];
    }
    case 'weapon':
      return ['the weapon', IS, named('name', 'Weapon', namesOf(rules.weapons))];
    case 'turn': {
      const how = menu('is', 'Exactly or at least', { exactly: 'exactly', 'at-least': 'at least' });
      return ['the turn', IS, how, number('turn', 'Turn', 1, 100)];
    }
    case 'dice-show': {
      const dice = menu('dice', 'Which dice', { all: 'all the dice show', any: 'any die shows' });
      return [dice, number('face', 'Face', 1, 100), negation('is true', 'is false')];
    }
    case 'roll-was': {
      const result = menu('result', 'Result', { passed: 'passed', failed: 'failed', either: 'any' });
      return ['the roll', negation('was', 'was not'), result, STAT];
    }
    case 'die-rolls': {
      const dice = [...new Set([...COMMON_DICE, condition.sides])];
      const options = dice.map((sides): [number, string] => [sides, `a D${sides}`]);
      const rolls = negation('rolls at least', 'rolls less than');
      return [
        { key: 'sides', label: 'Die', control: 'menu', options },
        rolls,
        number('atLeast', 'Roll', 1, 100),
      ];
    }
    case 'passes-test':
      return [of, negation('passes', 'fails'), menu('stat', 'Tested stat', STAT_NAMES)];
    case 'has-lost': {
      const side = menu('side', 'Side', { friend: 'your side', enemy: 'the enemy' });
      return [side, 'has lost', negation('at least', 'fewer than'), number('figures', 'Losses', 1, 100)];
    }
    case 'wrecked':
      return [named('piece', 'Building', pieces), IS, 'wrecked'];
  }
}

function shotTargets(effect: Effect, owner: EffectOwner): ('subject' | 'other')[] {
  const words = (party: Party): string => partyWords(effect, owner, party);
  return (['subject', 'other'] as const).filter(
    (at) => partiesOf(effect, owner, at).includes(at) && hasSubject(effect) && words(at) !== words('target'),
  );
}

/** The changes that fit the effect's moment and targets. The entry for `kept`'s kind is `kept` itself. */
export function changeMenu(effect: Effect, setting: EffectSetting, kept?: Change): Menu<Change> {
  const { owner, rules, forces: [force] = [] } = setting;
  const stat = kept && 'stat' in kept ? kept.stat : 'marksmanship';
  const [at] = shotTargets(effect, owner);
  const all: Record<Change['kind'], [object | '' | undefined, string]> = {
    modifier: [{ stat, amount: 1 }, 'Plus or minus'],
    'extra-dice': [{ stat, amount: 1 }, 'Extra dice'],
    reroll: [{ stat, dice: 'one' }, 'Reroll'],
    'extra-wounds': [{ amount: 1 }, 'Extra wounds'],
    'extra-move': [{ inches: 2 }, 'Extra Move'],
    'cancel-hits': [{ hits: 1 }, 'Cancel hits'],
    'ignore-wound': [{}, 'Ignore the wound'],
    'free-action': [{ action: 'any' }, 'Free action'],
    'shoot-at': [at && { at }, 'Free shot at'],
    jam: [{}, 'Jam its gun'],
    hit: [{ hits: 1 }, 'Take hits'],
    heal: [{}, 'Heal a wound'],
    shock: [{}, 'Be shocked'],
    rally: [{}, 'Shake off shock'],
    reload: [{}, 'Reload'],
    hide: [{}, 'Hide'],
    'change-sides': [{}, 'Join your side'],
    marker: [{ name: 'Marked' }, 'Get a marker'],
    command: [{}, 'Command'],
    deputize: [{}, 'Deputize'],
    'shoots-mounted': [{}, 'Shoot mounted'],
    'skip-card': [{}, 'Lose next card'],
    'draw-special': [{}, 'Draw a special'],
    score: [{ points: 1 }, 'Score points'],
    recruit: [{ characterType: rules.characterTypes[0]?.name }, 'Recruit'],
    arrive: [force && { force }, 'A force arrives'],
    'place-animal': [{ animal: 'snake' }, 'Place an animal'],
    tell: [{ text: 'Something happens.' }, 'Say in the log'],
  };
  return Object.entries(all).flatMap(([kind, [details, name]]): Menu<Change> => {
    if (kind === kept?.kind) return [[kept, name]];
    const change = { kind, ...details } as Change;
    return details && partFits({ ...effect, do: [change] }, owner, 'do') ? [[change, name]] : [];
  });
}

export function changeLine(
  change: Change,
  effect: Effect,
  { owner, rules, forces = [] }: EffectSetting,
): Line {
  const aims = shotTargets(effect, owner).map((at) => [at, partyWords(effect, owner, at)]);
  const lines: Partial<Record<Change['kind'], Line>> = {
    modifier: [AMOUNT, STAT],
    'extra-dice': [AMOUNT, STAT],
    reroll: [menu('dice', 'Dice rerolled', { one: 'one die', all: 'the test' }), STAT],
    'extra-wounds': [AMOUNT],
    'extra-move': [{ key: 'inches', label: 'Move', control: 'inches', min: -MOST_INCHES, max: MOST_INCHES }],
    'cancel-hits': [HITS],
    hit: [HITS],
    'free-action': [menu('action', 'Action', { any: 'Any', move: 'Move', shoot: 'Shoot' })],
    'shoot-at': [menu('at', 'At whom', Object.fromEntries(aims))],
    marker: [MARKER],
    score: [number('points', 'Points', -99, 99)],
    recruit: [named('characterType', 'Who joins', namesOf(rules.characterTypes))],
    arrive: [named('force', 'Force', forces)],
    'place-animal': [menu('animal', 'Animal', { snake: 'Rattlesnake', horse: 'Loose horse' })],
    tell: [{ key: 'text', label: 'Words', control: 'text', maxLength: textLength }],
  };
  return lines[change.kind] ?? [];
}
