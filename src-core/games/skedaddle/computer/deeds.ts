import type { Actor } from './actor';
import type { Stance } from './attacks';
import { bestFew, firstMade, moveTo, type Stop, stopsOf } from './moves';
import type { Plan } from './plan';

export const STOPS_TRIED = 4;

/** One action that can be done only in some places. */
export interface Deed {
  /** A quick guess at whether it can be done from a spot. */
  isNear: (spot: number) => boolean;
  /** Null if the rules object. `spareActions` are those that it would leave. */
  plan: (stance: Stance, spareActions: number) => Plan | null;
}

/** Doing it on the spot, or else after the best move that leaves an action for it. */
export function plansFor(actor: Actor, deed: Deed): Plan[] {
  const { actions } = actor;
  const here = deed.plan(actor, actions - 1);
  if (here || actions < 2) return here ? [here] : [];
  const stops = actor.once(stopsOf).filter((stop) => stop.actions < actions && deed.isNear(stop.spot));
  const afterMoving = (stop: Stop): Plan | null => {
    const move = moveTo(actor, stop);
    const plan = move && deed.plan(move, actions - stop.actions - 1);
    return (
      plan && {
        ...plan,
        commands: [move.command, ...plan.commands],
        worth: plan.worth + actor.gainAt(stop.spot),
      }
    );
  };
  const plan = firstMade(
    bestFew(stops, STOPS_TRIED, ({ spot }) => actor.gainAt(spot)),
    afterMoving,
  );
  return plan ? [plan] : [];
}
