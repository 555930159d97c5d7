import { formatLimit } from '../../../geometry/inches';
import { asLimit, joinPhrases, type Phrase } from '../../../geometry/phrase';
import type { Units } from '../../../geometry/units';
import { counted, listed, signed } from '../../../words';
import { type Stat, STAT_NAMES } from './character';
import type { Change, Condition, Duration, Effect, FigureState, Moment, Party } from './effect';
import { type EffectOwner, fallsOnFigures, isLasting, isOfTheTable } from './effect-faults';

/** Each follows its subject, but the turn's own. */
export const MOMENT_WORDS: Record<Moment, string> = {
  'turn-starts': 'a turn starts',
  'turn-ends': 'a turn ends',
  'activation-starts': 'starts an activation',
  'activation-ends': 'ends an activation',
  'move-ends': 'ends a move',
  'action-ends': 'ends an action',
  shoots: 'shoots',
  fights: 'fights',
  'has-rolled': 'has rolled',
  'is-hit': 'is hit',
  'is-wounded': 'is wounded',
  'would-be-killed': 'would be killed',
  'is-killed': 'is killed',
  'is-shocked': 'is shocked',
};

export const STATE_WORDS: Record<FigureState, [verb: string, rest: string]> = {
  moved: ['has', 'moved this activation'],
  wounded: ['is', 'wounded'],
  mounted: ['is', 'mounted'],
  shocked: ['is', 'shocked'],
  hidden: ['is', 'hidden'],
  'in-close-combat': ['is', 'in close combat'],
  lawman: ['is', 'a Lawman'],
};

const DURATION_WORDS: Record<Duration, string> = {
  now: 'for one test',
  'next-test': 'for one test',
  'activation-ends': 'until the activation ends',
  'turn-ends': 'until the turn ends',
  'battle-ends': 'for the rest of the battle',
};

const NOUNS = { self: 'friend', friend: 'friend', enemy: 'enemy', anyone: 'character' };
const ONE_OF = { self: 'a friend', friend: 'a friend', enemy: 'an enemy', anyone: 'anyone' };
const HOLDER = 'this character';

/** Whether the effect waits for something to happen to somebody. */
export function hasSubject({ when }: Pick<Effect, 'when'>): boolean {
  return !['always', 'played', 'turn-starts', 'turn-ends'].includes(when);
}

/** Two parties get the same words only if they are the same figure. */
export function partyWords(effect: Effect, owner: EffectOwner, party: Party): string {
  const { who, whose, when } = effect;
  switch (party) {
    case 'holder':
      return HOLDER;
    case 'other':
      return 'the opponent';
    case 'subject':
      if (when === 'always') return who.kind === 'all' ? partyWords(effect, owner, 'target') : HOLDER;
      return whose === 'self' && owner === 'figure' ? HOLDER : `that ${NOUNS[whose]}`;
    case 'target':
      if (who.kind === 'chosen') return `the chosen ${NOUNS[who.side]}`;
      if (who.kind === 'all') return `the ${NOUNS[who.side]} affected`;
      return who.kind === 'subject' || who.kind === 'other' ? partyWords(effect, owner, who.kind) : HOLDER;
  }
}

interface Wording {
  effect: Effect;
  owner: EffectOwner;
  name: (party: Party) => string;
  length: (inches: number) => string;
}

function statWords(stat: Stat | 'any'): string {
  return stat === 'any' ? '' : `${STAT_NAMES[stat]} `;
}

function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

function moreOrFewer(amount: number): string {
  return `${Math.abs(amount)} ${amount < 0 ? 'fewer' : 'more'}`;
}

/** A clause, less its subject where that is a figure. */
function conditionWords(condition: Condition, { name, length }: Wording): string {
  const either = (plain: string, negated: string): string => (condition.not ? negated : plain);
  const is = either('is', 'is not');
  switch (condition.kind) {
    case 'is':
      return STATE_WORDS[condition.state].join(either(' ', ' not '));
    case 'has-trait':
      return `${either('has', 'lacks')} the trait ${condition.name}`;
    case 'has-marker':
      return `${is} marked “${condition.name}”`;
    case 'within':
      return `${is} within ${length(condition.inches)} of ${name(condition.to)}`;
    case 'in-sight':
      return `${either('can', 'cannot')} see ${name(condition.to)}`;
    case 'in-cover':
      return `${is} in cover from ${name(condition.to)}`;
    case 'near':
      return `${is} within ${length(condition.inches)} of ${ONE_OF[condition.side]}`;
    case 'weapon':
      return `the weapon ${is} ${withArticle(condition.name)}`;
    case 'turn':
      return condition.is === 'exactly'
        ? `this ${is} turn ${condition.turn}`
        : `this is ${either(`turn ${condition.turn} or later`, `before turn ${condition.turn}`)}`;
    case 'dice-show':
      return condition.dice === 'all'
        ? `${either('all', 'not all')} the dice show ${condition.face}`
        : `${either('any', 'no')} die shows ${condition.face}`;
    case 'roll-was': {
      const result = condition.result === 'either' ? '' : `${condition.result} `;
      return `the roll ${either('was', 'was not')} ${withArticle(`${result}${statWords(condition.stat)}test`)}`;
    }
    case 'die-rolls':
      return `a D${condition.sides} rolls ${either(`${condition.atLeast} or more`, `less than ${condition.atLeast}`)}`;
    case 'passes-test':
      return `${either('passes', 'fails')} ${withArticle(`${statWords(condition.stat)}test`)}`;
    case 'has-lost': {
      const side = condition.side === 'friend' ? 'your side' : 'the enemy';
      return `${side} has lost ${either('at least', 'fewer than')} ${counted(condition.figures, 'character')}`;
    }
    case 'wrecked':
      return `${condition.piece} ${is} wrecked`;
  }
}

function changeWords(change: Change, { effect, name, length }: Wording): string {
  const side = effect.who.kind === 'enemy-side' ? 'an enemy side' : 'your side';
  const spot = effect.who.kind === 'spot' ? ' at a chosen spot' : '';
  switch (change.kind) {
    case 'modifier':
      return `has ${signed(change.amount)} ${change.stat === 'any' ? 'on any stat' : STAT_NAMES[change.stat]}`;
    case 'extra-dice':
      return `rolls ${moreOrFewer(change.amount)} ${statWords(change.stat)}${Math.abs(change.amount) === 1 ? 'die' : 'dice'}`;
    case 'reroll':
      return change.dice === 'one'
        ? `rerolls one failed ${statWords(change.stat)}die`
        : `rerolls a failed ${statWords(change.stat)}test`;
    case 'extra-wounds':
      return `takes ${moreOrFewer(change.amount)} ${Math.abs(change.amount) === 1 ? 'wound' : 'wounds'} to kill`;
    case 'extra-move':
      return `has ${change.inches < 0 ? '−' : '+'}${length(Math.abs(change.inches))} Move`;
    case 'command':
      return 'can order friends with Command';
    case 'deputize':
      return 'can deputize a friend';
    case 'shoots-mounted':
      return 'shoots from the saddle with no penalty';
    case 'cancel-hits':
      return `cancels ${counted(change.hits, 'hit')}`;
    case 'ignore-wound':
      return 'ignores the wound';
    case 'jam':
      return 'jams its gun';
    case 'free-action':
      return `gets a free ${{ move: 'Move', shoot: 'shot', any: 'action' }[change.action]}`;
    case 'shoot-at':
      return `takes a free shot at ${name(change.at)}`;
    case 'hit':
      return `takes ${counted(change.hits, 'hit')}`;
    case 'heal':
      return 'heals a wound';
    case 'shock':
      return 'is shocked';
    case 'rally':
      return 'shakes off shock';
    case 'reload':
      return 'has its guns loaded and cleared';
    case 'hide':
      return 'hides';
    case 'change-sides':
      return 'joins your side';
    case 'marker':
      return `is marked “${change.name}”`;
    case 'skip-card':
      return `${side} loses its next card`;
    case 'draw-special':
      return `${side} draws a special card`;
    case 'score':
      return `${side} ${change.points < 0 ? 'loses' : 'scores'} ${counted(Math.abs(change.points), 'point')}`;
    case 'recruit':
      return `${withArticle(change.characterType)} joins ${side}${spot}`;
    case 'arrive':
      return `the force “${change.force}” arrives`;
    case 'place-animal':
      return `${change.animal === 'snake' ? 'a rattlesnake' : 'a loose horse'} appears${spot}`;
    case 'tell':
      return `the log says “${change.text}”`;
  }
}

/** A lasting change in a word or two, for a figure's tag: "+1 Guts". */
export function bonusWords(change: Change): string | undefined {
  switch (change.kind) {
    case 'modifier':
      return `${signed(change.amount)} ${change.stat === 'any' ? 'on tests' : STAT_NAMES[change.stat]}`;
    case 'extra-dice':
      return `${signed(change.amount)} ${statWords(change.stat)}${Math.abs(change.amount) === 1 ? 'die' : 'dice'}`;
    case 'reroll':
      return `${statWords(change.stat)}reroll`;
    case 'extra-wounds':
      return `${signed(change.amount)} to kill`;
    case 'extra-move':
      return change.inches < 0 ? 'slower' : 'faster';
    case 'command':
    case 'deputize':
      return `can ${change.kind}`;
    case 'shoots-mounted':
      return 'saddle shot';
    default:
      return undefined;
  }
}

function whoWords({ effect, name, length }: Wording): string {
  const { who } = effect;
  if (who.kind === 'chosen') return `a chosen ${NOUNS[who.side]}`;
  if (who.kind !== 'all') return name('target');
  if (!who.within) return `each ${NOUNS[who.side]}`;
  const { inches, of } = who.within;
  const centre = of === 'holder' ? '' : ` of ${of === 'chosen' ? 'a chosen character' : name(of)}`;
  return `each ${NOUNS[who.side]} within ${length(inches)}${centre}`;
}

/** Whether `until` means anything for this change. */
export function takesDuration(change: Change): boolean {
  return isLasting(change) || change.kind === 'marker';
}

/** A reroll that answers a roll falls on that roll, where other changes wait for the next. */
export function redoesTheRoll(effect: Effect): boolean {
  return (
    effect.when === 'has-rolled' && effect.do.filter(takesDuration).every(({ kind }) => kind === 'reroll')
  );
}

export function durationWords(effect: Effect, until: Duration): string {
  if (until === 'now' && redoesTheRoll(effect)) return 'at once';
  const isBrief = until === 'now' || until === 'next-test';
  return DURATION_WORDS[isBrief && !effect.do.some((change) => 'stat' in change) ? 'activation-ends' : until];
}

function outcomeWords(wording: Wording): string {
  const { effect, owner, name } = wording;
  const words = (wanted: (change: Change) => boolean): string[] =>
    effect.do.filter(wanted).map((change) => changeWords(change, wording));
  const lasting = listed(words(takesDuration));
  const isTimed = effect.when !== 'always' && (effect.until !== 'now' || effect.do.some(isLasting));
  const onFigures = [
    ...words((change) => !takesDuration(change) && !isOfTheTable(change)),
    ...(lasting ? [isTimed ? `${lasting} ${durationWords(effect, effect.until)}` : lasting] : []),
  ];
  const wasJustNamed = owner !== 'card' && hasSubject(effect) && name('target') === name('subject');
  const who = wasJustNamed ? 'it' : whoWords(wording);
  return listed([...(onFigures.length > 0 ? [`${who} ${listed(onFigures)}`] : []), ...words(isOfTheTable)]);
}

function provisoWords(wording: Wording): string {
  const { effect, name } = wording;
  const named = fallsOnFigures(effect) && !effect.do.some(isOfTheTable) ? name('target') : null;
  const subjects = effect.if.map((condition) => ('of' in condition ? name(condition.of) : null));
  const clauses = effect.if.map((condition, index) => {
    const subject = subjects[index];
    const clause = conditionWords(condition, wording);
    if (!subject || subject === subjects[index - 1]) return clause;
    return `${subject === named ? 'it' : subject} ${clause}`;
  });
  return clauses.length > 0 ? ` if ${listed(clauses)}` : '';
}

function openingWords({ effect, owner }: Wording): string {
  const { when, whose, limit, optional } = effect;
  const subject = whose === 'self' && owner === 'figure' ? HOLDER : ONE_OF[whose];
  const moment =
    when === 'always' || when === 'played'
      ? ''
      : `when ${hasSubject(effect) ? `${subject} ` : ''}${MOMENT_WORDS[when]}`;
  const isAnswer = owner === 'card' && moment !== '';
  const parts = [
    effect.side && `for the ${effect.side}`,
    limit?.replaceAll('-', ' '),
    optional && 'if you wish',
    isAnswer ? `play ${moment}` : moment,
  ].filter(Boolean);
  return parts.length > 0 ? `${parts.join(', ')}${isAnswer ? ':' : ','} ` : '';
}

function worded(effect: Effect, owner: EffectOwner, length: Wording['length']): string {
  const wording: Wording = { effect, owner, name: (party) => partyWords(effect, owner, party), length };
  const sentence = `${openingWords(wording)}${outcomeWords(wording)}${provisoWords(wording)}.`;
  return sentence.replace(/^./, (first) => first.toUpperCase());
}

/** "Play when a friend is hit: that friend cancels 1 hit." */
export function effectSentence(effect: Effect, owner: EffectOwner, units: Units = 'inches'): string {
  return worded(effect, owner, (inches) => formatLimit(inches, units));
}

export function effectSentences(effects: readonly Effect[], owner: EffectOwner, units?: Units): string {
  return effects.map((effect) => effectSentence(effect, owner, units)).join(' ');
}

/** The same sentences, for a reader whose units are not yet known. */
export function effectsPhrase(effects: readonly Effect[], owner: EffectOwner): Phrase {
  const text = effects.map((effect) => worded(effect, owner, (inches) => `\uFFFC${inches}\uFFFC`)).join(' ');
  const parts = text.split(/\uFFFC(\d+(?:\.\d+)?)\uFFFC/);
  return joinPhrases(parts.map((part, index) => (index % 2 === 0 ? part : asLimit(Number(part)))));
}
