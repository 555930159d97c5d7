import { sumOf } from '../../../numbers';
import type { Battle, Figure } from '../state/battle-state';
import { type Hand, handOf } from '../state/hands';
import { isStanding } from '../state/pieces';
import { seatOfFigure } from '../state/players';
import { actingFigure, whyNotWholeActivation } from '../turn/current-activation';
import { ruleIdOf } from '../turn/special-deck';
import { bestPlay, playsOf } from './card-trials';
import { imaginedBattle } from './imagined-battle';
import type { Plan, Skill } from './plan';
import type { Situation } from './situation';
import { trialWeights } from './trial-weights';
import { usualGain } from './usual-gain';

/** Whether this is the side's first character card of the turn, or its first since its joker. */
function isFreshHand({ deck, cards }: Battle, sideId: string): boolean {
  for (let index = deck.discard.length - 2; index >= 0; index--) {
    const card = cards.find(({ id }) => id === deck.discard[index]);
    if (card?.sideId === sideId) return card.figureId === null;
  }
  return true;
}

function distinctCards({ cards }: Hand): string[] {
  return cards.filter(
    (cardId, index) => cards.findIndex((one) => ruleIdOf(one) === ruleIdOf(cardId)) === index,
  );
}

/** The seat's own character, if its card has just come up. */
function aboutToAct(view: Battle, seatId: string): Figure | undefined {
  const [figure, { activation }] = [actingFigure(view), view];
  const isUntouched = activation && activation.actionsSpent === 0 && !activation.command && !activation.ended;
  return isUntouched && figure && isStanding(figure) && seatOfFigure(figure) === seatId ? figure : undefined;
}

/**
 * The special card to play before a character acts, if any gains enough. A legend tries its whole hand each time.
 * A gunhand does so only when the hand may be new, and otherwise tries only what could mend or help the character.
 */
export function specialPlan(view: Battle, seatId: string, skill: Skill, seed: string): Plan | undefined {
  const figure = skill === 'greenhorn' ? undefined : aboutToAct(view, seatId);
  if (!figure) return undefined;
  const hand = handOf(view, seatId);
  const isThorough = skill === 'legend' || isFreshHand(view, hand.side.id);
  const ways = distinctCards(hand)
    .map((cardId) => playsOf(view, hand, cardId, isThorough ? undefined : figure))
    .filter((plays) => plays.length > 0);
  if (ways.length === 0) return undefined;

  const { leastGain, patience } = trialWeights().cards;
  const battle = imaginedBattle(view, seatId, seed);
  for (const plays of ways) {
    const best = bestPlay(battle, plays);
    if (!best || best.gain < Math.max(leastGain, patience * usualGain(view.rules, best.play.cardId)))
      continue;
    const { play, gain } = best;
    return { commands: [{ type: 'play-special', ...play }], reason: { kind: 'special', gain }, worth: gain };
  }
  return undefined;
}

/** Giving up the activation for a card, at what the cards that could be drawn usually gain. */
export function trading({ view, seatId, skill }: Situation): Plan[] {
  const figure = aboutToAct(view, seatId);
  if (!figure || whyNotWholeActivation(view, figure, 'A special card') !== null) return [];
  const { tradeShare, fullHand } = trialWeights().cards;
  const share = skill === 'legend' ? trialWeights().lookingAhead.legendTradeShare : tradeShare;
  const { cards, side } = handOf(view, seatId);
  const { draw, discard } = side.specials;
  const deck = draw.length > 0 ? draw : discard;
  if (deck.length === 0 || cards.length >= fullHand) return [];
  const worth = (share * sumOf(deck, (cardId) => usualGain(view.rules, cardId))) / deck.length;
  return [{ commands: [{ type: 'trade-for-special' }], reason: { kind: 'trade' }, worth }];
}
