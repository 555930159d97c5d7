import type { Battle, Figure } from '../state/battle-state';
import { inchesBetween, survey } from '../rules/measuring';
import { isInCloseCombat, opponentsOf } from '../rules/melees';
import { enemiesOf, liveSnakes, riderOf } from '../state/pieces';
import { planShot, type ShotPlan } from './shooting';
import { armsOf } from '../state/weapons';
import { areEnemies } from '../state/alliances';

export function nearestFirst<Model extends { id: string }>(
  battle: Battle,
  fromId: string,
  models: readonly Model[],
): Model[] {
  if (!battle.mapped) return [...models];
  return models
    .map((model) => ({ model, inches: inchesBetween(battle, fromId, model.id) }))
    .sort((first, second) => first.inches - second.inches)
    .map(({ model }) => model);
}

/** Enemies, then snakes, then horses that no friend rides. Of each, those in sight come first, and the nearest. */
export function shotTargetIds(battle: Battle, shooter: Figure): string[] {
  const horses = battle.horses.filter((horse) => {
    const rider = riderOf(battle, horse);
    return horse.alive && (!rider || areEnemies(battle, rider, shooter));
  });
  const groups: { id: string }[][] = [enemiesOf(battle, shooter), liveSnakes(battle), horses];
  return groups.flatMap((group) => {
    const ids = nearestFirst(battle, shooter.id, group).map(({ id }) => id);
    const seen = ids.filter((id) => survey(battle, shooter.id, id).cover !== 'blocked');
    return [...new Set([...seen, ...ids])];
  });
}

/** The shot likeliest to wound this target among those that may be fired, or undefined with no firearm. */
export function bestShot(
  battle: Battle,
  shooter: Figure,
  targetId: string,
  seen = survey(battle, shooter.id, targetId),
): ShotPlan | undefined {
  const plans = armsOf(battle.rules, shooter, 'firearm').map(({ slot }) =>
    planShot(battle, shooter, { slot, targetId }, seen),
  );
  plans.sort(
    (first, second) =>
      first.objections.length - second.objections.length || second.odds.wound - first.odds.wound,
  );
  return plans[0];
}

export function bestSlot(battle: Battle, shooter: Figure, targetId: string): number | undefined {
  return bestShot(battle, shooter, targetId)?.arm.slot;
}

export function canShoot(battle: Battle, shooter: Figure, targetId: string): boolean {
  return bestShot(battle, shooter, targetId)?.objections.length === 0;
}

/** The nearest enemy that can be shot, or failing that the first target of any kind. */
export function likeliestTargetId(battle: Battle, shooter: Figure): string | undefined {
  const enemy = nearestFirst(battle, shooter.id, enemiesOf(battle, shooter)).find(({ id }) =>
    canShoot(battle, shooter, id),
  );
  return enemy?.id ?? shotTargetIds(battle, shooter)[0];
}

export function fightTargets(battle: Battle, figure: Figure): Figure[] {
  return isInCloseCombat(battle, figure)
    ? opponentsOf(battle, figure)
    : nearestFirst(battle, figure.id, enemiesOf(battle, figure));
}
