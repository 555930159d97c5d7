import { readyToAct } from '../actions/offers';
import type { Battle, Figure } from '../state/battle-state';
import { seatOfFigure } from '../state/players';
import { Actor } from './actor';
import { commanding } from './commanding';
import { greenhornPlans } from './greenhorn';
import { firstMade } from './moves';
import { doorOpening } from './opening-doors';
import type { Decision, Plan, Skill } from './plan';
import { Situation } from './situation';
import { PLAN_SOURCES, SEAT_SOURCES, SPOT_TERMS } from './sources';
import { specialPlan } from './special-plans';
import { standingDown } from './standing-down';

function plansOf(situation: Situation, figure: Figure, isFree: boolean): Plan[] {
  const actor = new Actor(situation, figure, SPOT_TERMS, isFree);
  if (situation.skill === 'greenhorn') return greenhornPlans(actor);
  const { leastGain } = situation.weights.fighting;
  const command = isFree
    ? []
    : commanding(situation, figure, (given, friend) => plansOf(given, friend, false));
  const plans = [...command];
  for (const source of PLAN_SOURCES) {
    // A legend looks further into the runners-up, so it needs them all.
    const rivals = situation.skill === 'legend' ? [] : plans;
    actor.toBeat = Math.max(leastGain, ...rivals.map(({ worth }) => worth));
    plans.push(...source(actor));
  }
  return plans.filter(({ worth }) => worth >= leastGain);
}

/** Free actions come before all else, since they lapse with the next card, and then special cards, which cost no action. */
function bestPlan(view: Battle, seatId: string, skill: Skill, seed: string): Decision | undefined {
  if (view.result) return undefined;
  const situation = new Situation(view, seatId, skill, seed);
  const own = readyToAct(view).filter((figure) => seatOfFigure(figure) === seatId);
  const free = own.flatMap((figure) =>
    figure.freeActions.length > 0 ? plansOf(situation, figure, true) : [],
  );
  const special = free.length > 0 ? undefined : specialPlan(view, seatId, skill, seed);
  if (special) return special;
  const hold = standingDown(view, seatId);
  const plans =
    free.length > 0
      ? free
      : [
          ...own.flatMap((figure) => plansOf(situation, figure, false)),
          ...(skill === 'greenhorn' ? [] : SEAT_SOURCES.flatMap((source) => source(situation))),
          ...(hold ? [hold] : []),
        ];
  const [best] = plans.sort((first, second) => second.worth - first.worth);
  // A door costs no action, so only an attack comes before it.
  if (!best || 'odds' in best.reason) return best;
  return firstMade(own, (figure) => doorOpening(new Actor(situation, figure, SPOT_TERMS))) ?? best;
}

/**
 * What a seat does next, from its view alone. Null if it has nothing to do: turning the next card is the caller's.
 * The same view and seed always give the same decision.
 */
export function decide(view: Battle, seatId: string, skill: Skill, seed: string): Decision | null {
  const best = bestPlan(view, seatId, skill, seed);
  return best ? { commands: best.commands, reason: best.reason } : null;
}
