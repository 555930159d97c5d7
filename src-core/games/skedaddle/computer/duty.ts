import { friendsOf } from '../state/pieces';
import type { Actor, SpotTerm } from './actor';
import { type Errand, errandsFor, type Payoff } from './errands';
import type { Reason } from './plan';
import type { Fighter, Situation } from './situation';
import { type Stakes, stakesOf } from './stakes';

/** The errand that falls to a figure, once the side's have been shared out. */
export interface Duty {
  errand: Errand;
  payoff: Payoff;
  /** In lives. */
  stake: number;
  /** What one action spent on it is worth, which soars as its time runs out. */
  perAction: number;
}

interface Bid {
  fighter: Fighter;
  errand: Errand;
  payoff: Payoff;
  spareActions: number;
  worth: number;
}

export function inchesLeft({ approach, nearInches = 0 }: Errand, spot: number): number {
  return Math.max(0, (approach[spot] as number) - nearInches);
}

/** For the best payoff that there is time for. */
function bidFor({ weights }: Situation, stakes: Stakes, fighter: Fighter, errand: Errand): Bid[] {
  const { figure, spot, strideInches, isFighting } = fighter;
  const inches = inchesLeft(errand, spot);
  const delay = figure.shocked || (isFighting && inches > 0) ? 1 : 0;
  const movesFor = (length: number): number => (length === 0 ? 0 : length / strideInches);
  for (const payoff of errand.payoffs(fighter)) {
    const [out, back] = [movesFor(inches), movesFor(payoff.thenInches)];
    const deeds = delay + payoff.thenActions;
    const actions = stakes.actionsBy(fighter, payoff.byTurn);
    if (payoff.points <= 0 || Math.ceil(out) + Math.ceil(back) + deeds > actions) continue;
    const needed = out + back + deeds;
    const worth = payoff.points * weights.goals.laterAction ** needed;
    return [{ fighter, errand, payoff, spareActions: actions - needed, worth }];
  }
  return [];
}

/** The best bid of all wins its errand, which is then worth less to the rest, and so on. Ask through `actor.once`. */
export function dutyOf({ situation, view, figure, self }: Actor): Duty | null {
  const stakes = stakesOf(situation);
  if (!stakes) return null;
  const errands = errandsFor(situation, stakes, figure);
  const fighters = [self, ...friendsOf(view, figure).map((friend) => situation.fighter(friend))];
  let bids = fighters.flatMap((fighter) =>
    errands.flatMap((errand) => bidFor(situation, stakes, fighter, errand)),
  );
  const shares = new Map(errands.map((errand) => [errand, 1]));
  const shareOf = ({ errand }: Bid): number => shares.get(errand) ?? 0;
  while (bids.some(({ fighter }) => fighter === self)) {
    const best = bids.reduce((one, other) =>
      other.worth * shareOf(other) > one.worth * shareOf(one) ? other : one,
    );
    const { errand, payoff, fighter, spareActions } = best;
    if (fighter === self) {
      const { haste, urgency } = situation.weights.goals;
      const stake = stakes.point * payoff.points * shareOf(best);
      return { errand, payoff, stake, perAction: stake * (haste + urgency / (1 + spareActions) ** 2) };
    }
    shares.set(errand, shareOf(best) * errand.shared);
    bids = bids.filter((bid) => bid.fighter !== fighter);
  }
  return null;
}

/** Being nearer to one's duty, and being on a post: above all with no card to come before it is scored. */
export const dutyTerm: SpotTerm = (actor) => {
  const duty = actor.once(dutyOf);
  if (!duty || actor.self.strideInches === 0) return null;
  const { errand, payoff, stake, perAction } = duty;
  const { self, view, situation } = actor;
  const { lastPost, earlyPost } = situation.weights.goals;
  const isLastCard = self.cardsLeft === 0 && payoff.byTurn === view.turn;
  const there = errand.isPost ? stake * (isLastCard ? lastPost : earlyPost) : 0;
  const perInch = perAction / self.strideInches;
  return (spot) => {
    const inches = inchesLeft(errand, spot);
    return inches === 0 ? there : -perInch * inches;
  };
};

/** The duty's reason, if that is most of why a spot is better than staying. */
export function dutyToGo(actor: Actor, spot: number): Reason | null {
  const [duty, worthAt] = [actor.once(dutyOf), actor.once(dutyTerm)];
  if (!duty || !worthAt) return null;
  return worthAt(spot) - worthAt(actor.self.spot) > Math.max(0, actor.gainAt(spot) / 2)
    ? duty.errand.reason
    : null;
}

/** For a term that would pull against a duty. With no turn limit it stays, or two sides might sit on their posts for ever. */
export function offDuty(term: SpotTerm): SpotTerm {
  return (actor) => (actor.view.scenario?.terms.turnLimit && actor.once(dutyOf) ? null : term(actor));
}
