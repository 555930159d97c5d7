import { crowInches } from '../../../table/route-obstacles';
import { whyCannotDeputize, whyNotDeputy } from '../actions/deputize';
import type { Figure } from '../state/battle-state';
import { friendsOf } from '../state/pieces';
import type { PlanSource } from './actor';
import { plansFor } from './deeds';
import { stakesOf } from './stakes';

/** A badge steadies any friend, and scores on one who was no Lawman where the scenario counts them. */
export const deputizingPlans: PlanSource = (actor) => {
  const { view, figure, self, situation, actions } = actor;
  if (whyCannotDeputize(view, figure) !== null || !actor.can('deputize')) return [];
  const stakes = stakesOf(situation);
  const { badge, deed } = situation.weights.goals;
  const plansOn = (friend: Figure): ReturnType<PlanSource> => {
    const reachInches =
      view.rules.settings.deputizeRangeInches.value + (figure.baseInches + friend.baseInches) / 2;
    if (crowInches(figure.position, friend.position) > reachInches + 1 + (actions - 1) * self.strideInches)
      return [];
    const points = stakes?.badgeGain(friend) ?? 0;
    const worth = badge * view.rules.settings.deputyGutsModifier.value + (stakes?.point ?? 0) * points * deed;
    const targetId = friend.id;
    return plansFor(actor, {
      isNear: (spot) =>
        points > 0 && crowInches(situation.ground.pointOf(spot), friend.position) <= reachInches,
      plan: (stance) =>
        whyNotDeputy(stance.view, stance.figure, friend) === null
          ? {
              commands: [{ type: 'deputize', figureId: figure.id, targetId }],
              reason: { kind: 'deputize', targetId, scores: points > 0 },
              worth,
            }
          : null,
    });
  };
  return friendsOf(view, figure).flatMap((friend) => (friend.deputized ? [] : plansOn(friend)));
};
