import { findNamed } from '../../../reading/names';
import type { Battle, Side } from './battle-state';
import type { Effect } from './effect';
import { type Reinforcement, roleOf, type Terms } from './scenario-state';

/** The attackers themselves, never an ally. Of several defenders, the first. */
export function sideJoinedBy(battle: Battle, force: Reinforcement): Side | undefined {
  const { scenario, sides } = battle;
  if (force.side === 'attackers') return sides.find(({ id }) => id === scenario?.attackerSideId);
  return sides.find(({ id }) => scenario && roleOf(battle, scenario, id) === force.side);
}

export function eventsBringing({ effects = [] }: Terms, force: Reinforcement): Effect[] {
  return effects.filter((effect) =>
    effect.do.some((change) => change.kind === 'arrive' && findNamed([force], change.force)),
  );
}

/** Whether a turn's start or end is still to come at which the event's conditions on the turn would hold. */
function isStillDue({ turn }: Battle, { turnLimit }: Terms, effect: Effect): boolean {
  if (effect.when !== 'turn-starts' && effect.when !== 'turn-ends') return false;
  const tests = effect.if.filter((condition) => condition.kind === 'turn');
  const first = effect.when === 'turn-starts' ? turn + 1 : Math.max(turn, 1);
  return [first, ...tests.flatMap((test) => [test.turn, test.turn + 1])].some(
    (later) =>
      later >= first &&
      later <= (turnLimit ?? Infinity) &&
      tests.every((test) => (test.is === 'exactly' ? later === test.turn : later >= test.turn) === !test.not),
  );
}

/** The reinforcements that a later turn may yet bring to a side. */
export function awaitedForces(battle: Battle, sideId: string): Reinforcement[] {
  const play = battle.scenario;
  if (!play?.terms.reinforcements) return [];
  return play.terms.reinforcements.filter(
    (force) =>
      force.characters.length > 0 &&
      !play.arrived?.includes(force.name) &&
      sideJoinedBy(battle, force)?.id === sideId &&
      eventsBringing(play.terms, force).some((effect) => isStillDue(battle, play.terms, effect)),
  );
}
