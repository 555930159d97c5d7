import { rulesOf, undrafted } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { takeOut } from '../../../engine/piles';
import type { QuestionOption } from '../../../engine/questions';
import { countsAsLawman } from '../actions/deputize';
import { mentionHand, tell } from '../events/tell';
import { namedBy } from '../rules/effect-targets';
import { awaits, isSpent } from '../rules/effects-in-play';
import {
  askedDuring,
  type EffectQuestion,
  isAverted,
  type Occasion,
  type Situation,
} from '../rules/occasion';
import type { Battle } from '../state/battle-state';
import type { Moment } from '../state/effect';
import { effectsPhrase, MOMENT_WORDS } from '../state/effect-sentence';
import type { SpecialCard } from '../state/rule-set';
import { ruleIdOf } from '../turn/special-deck';
import type { Aimed } from './changes';
import { resolveEffect } from './resolving';
import { cardEffects, reachOf } from './special-cards';
import { waysToUse } from './ways-to-use';
import { enemySidesOf } from '../state/alliances';
import { type Hand, handsOf, handsOfSide, playerIdOf } from '../state/hands';
import { askedOf } from '../state/players';

interface Answer {
  card: SpecialCard;
  /** One for each of its effects and each figure that could be chosen. */
  ways: Situation[];
}

const PASS: QuestionOption = { id: 'pass', label: 'Pass' };
const PASS_FOR_THE_TURN = 'pass-turn';

function passForTheTurn(hand: Hand): QuestionOption {
  const detail = playerIdOf(hand)
    ? `${hand.name} is not asked again until the next turn, or until they gain a card.`
    : 'This side is not asked again until the next turn, or until it gains a card.';
  return { id: PASS_FOR_THE_TURN, label: 'Pass for this turn', detail, isOpen: true };
}

function copyIn(cardIds: readonly string[], card: SpecialCard): string | undefined {
  return cardIds.find((cardId) => ruleIdOf(cardId) === card.id);
}

export function waysToAnswer(battle: Battle, hand: Hand, card: SpecialCard, occasion: Occasion): Situation[] {
  return cardEffects(card, hand)
    .filter((held) => awaits(battle, held.effect, hand.side.id, occasion) && !isSpent(battle, held))
    .flatMap((held) => waysToUse(battle, { held, occasion }))
    .filter(
      (way) => !card.lawmenOnly || (way.chosen ? [way.chosen] : namedBy(battle, way)).every(countsAsLawman),
    );
}

/** What a hand could hold for all that anyone else knows: any card of its side's deck that has not been seen to go. */
function possibleAnswers(battle: Battle, hand: Hand, cards: SpecialCard[], occasion: Occasion): Answer[] {
  const { side, holder } = hand;
  if (hand.cards.length === 0 || holder.passesInTurn === battle.turn) return [];
  const { draw, discard } = undrafted(side.specials);
  const held = handsOfSide(battle, side).flatMap((one) => undrafted(one.cards));
  const unseen = [...held, ...draw, ...(side.hasUnseenDiscards ? discard : [])];
  return cards
    .filter((card) => copyIn(unseen, card))
    .map((card) => ({ card, ways: waysToAnswer(battle, hand, card, occasion) }))
    .filter(({ ways }) => ways.length > 0);
}

export function cardOptionId(card: SpecialCard): string {
  return `card/${card.id}`;
}

function askForCard(
  battle: Battle,
  referee: Referee,
  hand: Hand,
  held: Answer[],
  occasion: Occasion,
): Answer | undefined {
  const { subject, moment } = occasion;
  const happening = [subject?.name, MOMENT_WORDS[moment as Moment]].filter(Boolean).join(' ');
  const optionOf = ({ card }: Answer): QuestionOption => ({
    id: cardOptionId(card),
    label: card.name,
    detail: card.text || effectsPhrase(card.effects ?? [], 'card'),
  });
  const chosen = referee.choose({
    ...askedOf(battle, hand.id),
    text: `${hand.name} may play a card as ${happening}.`,
    options: [PASS, passForTheTurn(hand), ...held.map(optionOf)],
    isPrivate: true,
    about: askedDuring(occasion),
  });
  if (chosen === PASS_FOR_THE_TURN) {
    hand.holder.passesInTurn = battle.turn;
    tell(referee, { kind: 'passed-for-turn', ...mentionHand(hand) });
  }
  return held.find((answer) => optionOf(answer).id === chosen);
}

/** Asks only if there is more than one. */
function pick<Item extends { id: string; name: string }>(
  battle: Battle,
  referee: Referee,
  hand: Hand,
  text: string,
  items: Item[],
  about?: EffectQuestion,
): Item | undefined {
  const [first, ...others] = items.map(({ id, name }) => ({ id, label: name }));
  if (!first || others.length === 0) return items[0];
  const chosenId = referee.choose({ ...askedOf(battle, hand.id), text, options: [first, ...others], about });
  return items.find(({ id }) => id === chosenId);
}

function aimed(battle: Battle, referee: Referee, hand: Hand, { card, ways }: Answer): Aimed[] {
  const figures = [...new Set(ways.flatMap(({ chosen }) => chosen ?? []))];
  const about = ways[0] && { ...askedDuring(ways[0].occasion), cardId: card.id };
  const figure = pick(battle, referee, hand, `Play ${card.name} on whom?`, figures, about);
  const isAtSide = ways.some(({ held }) => held.effect.who.kind === 'enemy-side');
  const enemies = isAtSide ? enemySidesOf(battle, hand.side.id) : [];
  const enemy = pick(battle, referee, hand, `Play ${card.name} on which side?`, enemies, about);
  return ways.filter(({ chosen }) => !chosen || chosen === figure).map((way) => ({ ...way, side: enemy }));
}

/** With no map the players may find its conditions unmet, and then it stays in the hand. */
function play(battle: Battle, referee: Referee, hand: Hand, answer: Answer, cardId: string): void {
  const ways = aimed(battle, referee, hand, answer);
  const reaches = ways.map((way) => reachOf(battle, referee, way));
  if (reaches.every((reach) => reach === null)) return;
  ways[0]?.occasion.harm?.recount?.();
  takeOut(hand.cards, cardId);
  hand.side.specials.discard.push(cardId);
  const target = ways.find(({ chosen }) => chosen)?.chosen;
  tell(referee, {
    kind: 'special',
    ...mentionHand(hand),
    card: { id: cardId, name: answer.card.name },
    ...(target && { targetId: target.id }),
  });
  ways.forEach((way, index) => {
    const reach = reaches[index];
    if (reach) resolveEffect(battle, referee, way, reach);
  });
}

/** Lets each hand in turn play cards in answer to a moment, until it passes. A plain pass leaves no trace. */
export function offerAnswers(battle: Battle, referee: Referee, occasion: Occasion): void {
  const cards = rulesOf(battle).specialCards.filter(({ effects }) =>
    effects?.some(({ when }) => when === occasion.moment),
  );
  if (cards.length === 0) return;
  for (const hand of handsOf(battle)) {
    // No copy is offered twice, so a card that draws itself back cannot go on for ever.
    const tried: string[] = [];
    while (!isAverted(occasion)) {
      const possible = possibleAnswers(battle, hand, cards, occasion);
      if (possible.length === 0) break;
      const untried = hand.cards.filter((cardId) => !tried.includes(cardId));
      const answer = askForCard(
        battle,
        referee,
        hand,
        possible.filter(({ card }) => copyIn(untried, card)),
        occasion,
      );
      const cardId = answer && copyIn(untried, answer.card);
      if (!answer || !cardId) break;
      tried.push(cardId);
      play(battle, referee, hand, answer, cardId);
    }
  }
}
