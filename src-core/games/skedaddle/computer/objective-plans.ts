import { crowInches } from '../../../table/route-obstacles';
import { whyNotGetAway } from '../scenario/getaway';
import { lootCarriedBy, lootOnTable, whyNotPickUp } from '../scenario/loot';
import type { Actor, PlanSource } from './actor';
import { plansFor, STOPS_TRIED } from './deeds';
import { dutyOf, inchesLeft } from './duty';
import { pointsForLeaving } from './errands';
import { toExit, toLoot } from './goal-ground';
import { bestFew, firstMade, moveTo, stopsOf } from './moves';
import type { Plan } from './plan';
import { type Stakes, stakesOf } from './stakes';

function pickUps(actor: Actor, stakes: Stakes): Plan[] {
  const { view, figure, self, situation, actions } = actor;
  const { play } = stakes;
  if (lootCarriedBy(view, figure).length > 0) return [];
  const reachInches = (actions - 1) * self.strideInches + play.terms.reachInches + self.radiusInches + 0.1;
  return lootOnTable(view).flatMap((piece) => {
    if (crowInches(piece.centre, figure.position) > reachInches) return [];
    const duty = actor.once(dutyOf);
    const isDuty = duty?.errand.reason.kind === 'objective' && duty.errand.reason.pieceId === piece.id;
    const inHand = stakes.lootSwing(piece, figure.sideId, 'pointsInHand');
    const off = stakes.lootSwing(piece, figure.sideId, 'points');
    if (inHand + off === 0) return [];
    const points = Math.max(inHand, off * situation.weights.goals.prospects, isDuty ? duty.payoff.points : 0);
    const approach = toLoot(situation, play, piece);
    return plansFor(actor, {
      isNear: (spot) => approach[spot] === 0,
      plan: (stance) =>
        whyNotPickUp(stance.view, play, stance.figure, piece) === null
          ? {
              commands: [{ type: 'pick-up', figureId: figure.id, pieceId: piece.id }],
              reason: { kind: 'objective', aim: 'fetch', pieceId: piece.id },
              worth: stakes.point * points * situation.weights.goals.deed,
            }
          : null,
    });
  });
}

function getaways(actor: Actor, stakes: Stakes): Plan[] {
  const { figure, situation, self, actions } = actor;
  const points = pointsForLeaving(situation, stakes, figure);
  if (points === 0) return [];
  const approach = toExit(situation, stakes.play, figure.sideId);
  if ((approach[self.spot] as number) > actions * self.strideInches) return [];
  return plansFor(actor, {
    isNear: (spot) => approach[spot] === 0,
    plan: (stance) =>
      whyNotGetAway(stance.view, stakes.play, stance.figure) === null
        ? {
            commands: [{ type: 'get-away', figureId: figure.id }],
            reason: { kind: 'objective', aim: 'get-away' },
            worth: stakes.point * points,
          }
        : null,
  });
}

/** Picking up loot and getting away. Walking to them is a matter of `dutyTerm`. */
export const objectivePlans: PlanSource = (actor) => {
  const stakes = stakesOf(actor.situation);
  return stakes && actor.can('other') ? [...pickUps(actor, stakes), ...getaways(actor, stakes)] : [];
};

/** Every spot at the duty's end is weighed, since there may be only one in reach. */
export const dutyMoves: PlanSource = (actor) => {
  const errand = actor.once(dutyOf)?.errand;
  if (!errand || inchesLeft(errand, actor.self.spot) === 0) return [];
  const there = actor.once(stopsOf).filter(({ spot }) => inchesLeft(errand, spot) === 0);
  const plan = firstMade(
    bestFew(there, STOPS_TRIED, ({ spot }) => actor.gainAt(spot)),
    (stop): Plan | null => {
      const move = moveTo(actor, stop);
      return move && { commands: [move.command], reason: errand.reason, worth: actor.gainAt(stop.spot) };
    },
  );
  return plan ? [plan] : [];
};
