import type { Referee } from '../../../engine/game';
import { type Chooser, hasOption, type Question } from '../../../engine/questions';
import { cardOptionId, waysToAnswer } from '../effects/answering';
import type { Aimed } from '../effects/changes';
import { resolveEffect } from '../effects/resolving';
import { reachOf } from '../effects/special-cards';
import { waysToUse } from '../effects/ways-to-use';
import { effectsAwaiting } from '../rules/effects-in-play';
import type { EffectQuestion, Occasion } from '../rules/occasion';
import { enemySidesOf } from '../state/alliances';
import type { Battle } from '../state/battle-state';
import { handOf } from '../state/hands';
import { findSeat } from '../state/players';
import { appraiser } from './appraisal';
import { expectation } from './expectation';
import { imaginedBattle } from './imagined-battle';
import { occasionIn, playOut } from './playing-out';
import type { Skill } from './plan';
import { trialWeights } from './trial-weights';

/** One thing that an option could come to. It names figures by id, since each trial has its own copies. */
interface Use {
  optionId: string;
  /** What it must gain to be better than saving it for later. */
  price: number;
  waysIn(battle: Battle, occasion: Occasion): Aimed[];
}

function usesOfEffect(battle: Battle, about: EffectQuestion): Use[] {
  const waysIn = (copy: Battle, occasion: Occasion): Aimed[] =>
    effectsAwaiting(copy, occasion)
      .filter(({ key }) => key === about.effectKey)
      .flatMap((held) => waysToUse(copy, { held, occasion }));
  const { leastGain, answerGain } = trialWeights().cards;
  return waysIn(battle, occasionIn(battle, about)).map(({ chosen, held }) => ({
    optionId: chosen?.id ?? 'yes',
    price: held.effect.limit === 'once-a-battle' ? answerGain : leastGain / 10,
    waysIn: (copy, occasion) => waysIn(copy, occasion).filter((way) => way.chosen?.id === chosen?.id),
  }));
}

/** Each card on offer, at each figure and side. Once a card is picked, the options are those figures or sides. */
function usesOfCards(battle: Battle, seatId: string, question: Question, about: EffectQuestion): Use[] {
  const offered = (id?: string): string | undefined => question.options.find((one) => one.id === id)?.id;
  const cards = battle.rules.specialCards.filter(
    (card) => card.id === about.cardId || offered(cardOptionId(card)),
  );
  return cards.flatMap((card) => {
    const waysIn = (copy: Battle, occasion: Occasion): Aimed[] =>
      waysToAnswer(copy, handOf(copy, seatId), card, occasion);
    const ways = waysIn(battle, occasionIn(battle, about));
    const figureIds = [...new Set(ways.flatMap(({ chosen }) => chosen?.id ?? []))];
    const isAtSide = ways.some(({ held }) => held.effect.who.kind === 'enemy-side');
    const sides = isAtSide ? enemySidesOf(battle, handOf(battle, seatId).side.id) : [undefined];
    return (figureIds.length > 0 ? figureIds : [undefined]).flatMap((figureId) =>
      sides.map((side) => ({
        optionId: offered(figureId) ?? offered(side?.id) ?? cardOptionId(card),
        price: trialWeights().cards.answerGain,
        waysIn: (copy: Battle, occasion: Occasion) =>
          waysIn(copy, occasion)
            .filter(({ chosen }) => !chosen || chosen.id === figureId)
            .map((way) => ({ ...way, side: copy.sides.find(({ id }) => id === side?.id) })),
      })),
    );
  });
}

/** With no map, the players are taken to find the conditions met: if they do not, nothing is spent. */
function resolve(battle: Battle, given: Referee, ways: Aimed[]): void {
  const choose: Chooser = (question) => (hasOption(question, 'yes') ? 'yes' : given.choose(question));
  const referee = { ...given, choose };
  for (const way of ways) {
    const reach = reachOf(battle, referee, way);
    if (reach) resolveEffect(battle, referee, way, reach);
  }
}

/**
 * The id of the option that the computer takes, when a question is put to its seat. It plays out the shot or blow
 * with each option and with none, and compares what it can expect. A greenhorn takes the default.
 * `view` is the seat's view of the battle in mid-step, as it stands when the question is asked.
 */
export function answer(view: Battle, seatId: string, question: Question, skill: Skill, seed: string): string {
  const [fallback] = question.options;
  const about = question.about as EffectQuestion | undefined;
  const sideId = findSeat(view, seatId)?.sideId;
  const isOnlyPassing = question.isPrivate && question.options.slice(1).every(({ isOpen }) => isOpen);
  if (skill === 'greenhorn' || !about || sideId === undefined || isOnlyPassing) return fallback.id;

  const battle = imaginedBattle(view, seatId, seed);
  const gainIn = appraiser(battle, sideId);
  const worthOf = (use?: Use): number =>
    expectation(battle, (copy, referee) => {
      const occasion = occasionIn(copy, about);
      if (use) resolve(copy, referee, use.waysIn(copy, occasion));
      return playOut(copy, referee, occasion, sideId) + gainIn(copy);
    }) ?? -Infinity;
  const uses = (
    about.effectKey ? usesOfEffect(battle, about) : usesOfCards(battle, seatId, question, about)
  ).filter(({ optionId }) => hasOption(question, optionId));
  const mayDecline = uses.every(({ optionId }) => optionId !== fallback.id);
  let best = { optionId: fallback.id, worth: mayDecline ? worthOf() : -Infinity };
  for (const use of uses) {
    const worth = worthOf(use) - use.price;
    if (worth > best.worth) best = { optionId: use.optionId, worth };
  }
  return best.optionId;
}
