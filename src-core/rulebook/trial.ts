import { takeOut } from '../engine/piles';
import { Run } from '../engine/run';
import type { Point } from '../geometry/point';
import { skedaddle } from '../games/skedaddle/game';
import { blankCharacter } from '../games/skedaddle/posse/recruiting';
import { openGround } from '../games/skedaddle/rules/ready-town';
import type { Battle, Enlisted, Figure } from '../games/skedaddle/state/battle-state';
import type { Effect, Party } from '../games/skedaddle/state/effect';
import { hasSubject } from '../games/skedaddle/state/effect-sentence';
import { effectsOf } from '../games/skedaddle/state/effects-of';
import { type RuleSet, ruleSetSchema } from '../games/skedaddle/state/rule-set';
import { woundsOf } from '../games/skedaddle/state/traits';
import { addAnimal } from '../games/skedaddle/turn/arrivals';
import { createBattle } from '../games/skedaddle/turn/setup';
import { specialCardOf } from '../games/skedaddle/turn/special-deck';
import { findNamed } from '../reading/names';
import { isSuffered } from './effect-editing';
import type { EffectList, Rulebook } from './rulebook';

/** A battle to throw away, in which one entry of the rules can be seen at work. */
export interface Trial {
  battle: Battle;
  /** What to do to bring its moment about. */
  hint: string;
}

interface Cast {
  tester: Figure;
  friend: Figure;
  enemy: Figure;
}

const TABLE_INCHES = { width: 24, height: 16 };
/** The gun line is within any short range, and the friend within any likely reach. */
const SPOTS: Point[] = [
  { x: 9, y: 7 },
  { x: 8, y: 10 },
  { x: 15, y: 7 },
  { x: 17, y: 10 },
];
const STATS = { marksmanship: 10, scrap: 8, agility: 6, guts: 8 };

const DEEDS: Partial<Record<Effect['when'], string>> = {
  'move-ends': 'Drag # a little way.',
  'action-ends': 'Take any action with #.',
  fights: 'Drag # into an opponent, to charge.',
  shoots: 'Shoot with #.',
  'activation-starts': 'Draw the next card, which is #’s.',
  'turn-starts': 'Draw the first card.',
  'activation-ends': 'Draw the next card, to end #’s activation.',
  'turn-ends': 'Draw cards until the turn ends.',
};

/** The first is the one that the effects ask for, if they name any. */
function gunsFor(rules: RuleSet, effects: readonly Effect[]): string[] {
  const asked = effects.flatMap((effect) =>
    effect.if.flatMap((one) => (one.kind === 'weapon' ? one.name : [])),
  );
  const usual = rules.weapons.filter(({ kind }) => kind === 'firearm').slice(0, 2);
  const known = asked.flatMap((name) => findNamed(rules.weapons, name) ?? []);
  return [...new Set([...known, ...usual])].slice(0, 2).map(({ name }) => name);
}

function partiesIn({ whose, who, ...effect }: Effect, isCard: boolean, cast: Cast): Record<Party, Figure> {
  const { tester, friend, enemy } = cast;
  const happensTo = { self: tester, friend: isCard ? tester : friend, enemy, anyone: tester };
  const subject = hasSubject(effect) ? happensTo[whose] : tester;
  const other = subject === enemy ? tester : enemy;
  const targets: Partial<Record<Effect['who']['kind'], Figure>> = { subject, other };
  const picked = 'side' in who && who.side === 'enemy' ? enemy : who.kind === 'all' ? friend : tester;
  return { holder: tester, subject, other, target: targets[who.kind] ?? picked };
}

/** Makes true what can be made so beforehand, and gives each change something to work on. */
function stage(battle: Battle, effect: Effect, parties: Record<Party, Figure>): void {
  const { subject, target } = parties;
  if (effect.when === 'would-be-killed' || effect.when === 'is-killed')
    subject.wounds = Math.max(0, woundsOf(battle.rules, subject) - 1);
  for (const condition of effect.if) {
    if (condition.not || !('of' in condition)) continue;
    const figure = parties[condition.of];
    if (condition.kind === 'has-trait') figure.traits.push(condition.name);
    if (condition.kind !== 'is') continue;
    if (condition.state === 'wounded') figure.wounds = 1;
    if (condition.state === 'shocked' || condition.state === 'hidden') figure[condition.state] = true;
    if (condition.state === 'lawman') figure.allegiance = 'lawman';
    if (condition.state === 'mounted') mount(battle, figure);
  }
  for (const { kind } of effect.do) {
    if (kind === 'heal') target.wounds = 1;
    if (kind === 'rally') target.shocked = true;
    if (kind === 'shoots-mounted') mount(battle, target);
    if (kind === 'reload' && !hasSubject(effect)) for (const weapon of target.weapons) weapon.shotsLeft = 0;
  }
}

function mount(battle: Battle, figure: Figure): void {
  if (figure.horseId) return;
  addAnimal(battle, 'horse', { ...figure.position });
  figure.horseId = battle.horses.at(-1)?.id ?? null;
}

function isInAnswer({ when }: Effect): boolean {
  return when !== 'played';
}

function hintFor(effect: Effect | undefined, { subject, other, target }: Record<Party, Figure>): string {
  if (!effect) return 'It is text only, so the players apply it.';
  if (effect.when === 'played') return 'Press K, choose Your side, and play it.';
  if (isSuffered(effect.when))
    return `Shoot at ${subject.name} with ${other.name}. Press I in place of Roll to type the dice.`;
  if (effect.when === 'has-rolled')
    return `Shoot with ${subject.name}. Press I in place of Roll to type the dice.`;
  const deed = DEEDS[effect.when]?.replace('#', subject.name);
  return deed ?? `Act with ${target.name}, or take a test, and read the working.`;
}

export function trialOf(book: Rulebook, list: EffectList, index: number, seed: string): Trial | null {
  const entry = book[list][index];
  if (!entry) return null;
  const rules = ruleSetSchema.parse(book);
  const effects = effectsOf(entry);
  const guns = gunsFor(rules, effects);
  const extra = (name: string, allegiance: Enlisted['allegiance']): Enlisted => ({
    ...blankCharacter(rules, allegiance),
    name,
    stats: { ...STATS },
    weapons: guns.filter((gun) => list !== 'weapons' || gun !== entry.name),
  });
  const holder = extra('Tester', 'lawman');
  if (list === 'traits') holder.traits = [entry.name];
  // With a second gun, the app would pick whichever has the better odds.
  const isGun = 'kind' in entry && entry.kind === 'firearm';
  if (list === 'weapons') holder.weapons = [entry.name, ...holder.weapons.slice(0, isGun ? 0 : 1)];
  if ('laidUp' in entry)
    holder.injuries = [{ name: entry.name, stat: entry.stat, amount: entry.amount, effects: entry.effects }];

  const battle = createBattle(rules, {
    title: 'Test table',
    seed,
    layout: openGround(TABLE_INCHES.width, TABLE_INCHES.height),
    sides: [
      { name: 'Your side', allegiance: 'lawman', posse: [holder, extra('Friend', 'lawman')] },
      {
        name: 'Enemies',
        allegiance: 'outlaw',
        posse: [extra('Enemy', 'outlaw'), extra('Sidekick', 'outlaw')],
      },
    ],
  });
  battle.figures.forEach((figure, place) => Object.assign(figure.position, SPOTS[place]));
  battle.sides.forEach(({ specials }, place) => {
    const hand = place === 0 && 'decks' in entry ? [`${entry.id}#1`] : [];
    const others = [...specials.draw, ...specials.hand].filter((id) => !hand.includes(id));
    // Play pauses for any answer that the deck might hold, which here would only be in the way.
    const isAnswer = (id: string): boolean => effectsOf(specialCardOf(rules, id)).some(isInAnswer);
    specials.discard = others.filter(isAnswer);
    specials.draw = others.filter((id) => !isAnswer(id));
    specials.hand = hand;
  });

  const [tester, friend, enemy] = battle.figures as [Figure, Figure, Figure];
  const cast = { tester, friend, enemy };
  const isCard = list === 'specialCards';
  for (const effect of effects) stage(battle, effect, partiesIn(effect, isCard, cast));
  // An injury's own effects say more than its plain modifier, which comes before them.
  const first = entry.effects?.[0] ?? effects[0];
  const parties = first
    ? partiesIn(first, isCard, cast)
    : { holder: tester, subject: tester, other: enemy, target: tester };
  const waitsFor = first && hasSubject(first) && (isSuffered(first.when) ? parties.other : parties.subject);
  const actor = waitsFor || parties.target;
  const cardIdOf = ({ id }: Figure): string => battle.cards.find(({ figureId }) => figureId === id)?.id ?? '';

  const run = new Run(skedaddle, battle);
  if (first?.when === 'activation-starts') {
    // The first draw shuffles the deck, so the card can be put on top only after it.
    run.play({ type: 'draw', cardId: cardIdOf(actor === friend ? tester : friend) });
    if (takeOut(run.state.deck.draw, cardIdOf(actor))) run.state.deck.draw.push(cardIdOf(actor));
  } else if (first?.when !== 'turn-starts') run.play({ type: 'draw', cardId: cardIdOf(actor) });
  const thenPlay = isCard && first && isInAnswer(first) ? ' When asked, look at the hand.' : '';
  return { battle: run.snapshot(), hint: hintFor(first, parties) + thenPlay };
}
