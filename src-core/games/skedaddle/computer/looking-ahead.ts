import { crowInches } from '../../../table/route-obstacles';
import { friendsOf } from '../state/pieces';
import type { Actor } from './actor';
import { type Duel, duelsOf, firearms, type Gunnery, gunnery } from './harm';
import { perchesFrom } from './perches';
import { OPEN } from './quick-sight';
import type { Fighter } from './situation';
import { trialWeights } from './trial-weights';

/** The worth of a shot at whoever stands at a spot. */
type Reply = (spot: number, isHidden: boolean) => number;

/** Whoever must first reload, recover or break away has no action left for a Move. */
function isFreeToMove({ figure, guns, isFighting }: Fighter): boolean {
  return guns.length > 0 && !figure.shocked && !isFighting;
}

/** The enemy's best shot after a Move, at a target with some gunnery against it. */
function shotsAfterMoving({ situation, view }: Actor, enemy: Fighter): (fire: Gunnery) => Reply {
  const { ground } = situation;
  const { hiddenBeyondInches, measureFromCentres } = view.rules.settings;
  const radii = measureFromCentres.value ? 0 : enemy.figure.baseInches;
  const spots = isFreeToMove(enemy) ? perchesFrom(ground, enemy.spot, enemy.strideInches) : [];
  const perches = spots.map((spot) => ({
    at: ground.pointOf(spot),
    coverAt: ground.coversAt(spot, 'theirs'),
  }));
  const { afterMoving } = trialWeights().lookingAhead;
  return (fire) => (spot, isHidden) => {
    const at = ground.pointOf(spot);
    const farthest = isHidden ? hiddenBeyondInches.value : Infinity;
    const nearest = crowInches(at, enemy.figure.position) - radii - enemy.strideInches;
    const most = nearest > farthest ? 0 : fire(nearest, OPEN);
    let best = 0;
    for (const perch of perches) {
      if (best >= most) break;
      const inches = crowInches(at, perch.at) - radii;
      if (inches <= farthest && fire(inches, OPEN) > best)
        best = Math.max(best, fire(inches, perch.coverAt(spot)));
    }
    return afterMoving * best;
  };
}

/**
 * What an enemy's next card would cost the side, by where the actor ends: his best shot, from where he stands or from
 * anywhere that a Move takes him. He has only one shot, so what he could do to a friend anyway is partly taken off.
 */
export function replyOf(actor: Actor, { enemy, enemyFire, inchesAt, ownCoverAt }: Duel): Reply {
  const { situation, view, figure } = actor;
  const { reply, distraction } = trialWeights().lookingAhead;
  const hiddenInches = view.rules.settings.hiddenBeyondInches.value;
  const afterMoving = shotsAfterMoving(actor, enemy);
  const atFriends = friendsOf(view, figure).map((friend) => {
    const target = situation.fighter(friend);
    return afterMoving(gunnery(situation, enemy, firearms(enemy), target))(target.spot, friend.hidden);
  });
  const elsewhere = Math.max(0, ...atFriends);
  const atActor = afterMoving(enemyFire);
  return (spot, isHidden) => {
    const inches = inchesAt(spot);
    const standing = isHidden && inches > hiddenInches ? 0 : enemyFire(inches, ownCoverAt(spot));
    const harm = Math.max(standing, atActor(spot, isHidden));
    return reply * (harm - distraction * Math.min(harm, elsewhere));
  };
}

/** The actor's best shot on its next card, from a spot or after a Move from it. */
export function followUpOf(actor: Actor): (spot: number) => number {
  const { situation, self, view } = actor;
  const { followUp, afterMoving } = trialWeights().lookingAhead;
  const hiddenInches = view.rules.settings.hiddenBeyondInches.value;
  const duels = actor.once(duelsOf);
  const shots = new Float32Array(situation.ground.points.length).fill(-1);
  const shotFrom = (spot: number): number => {
    if ((shots[spot] as number) < 0) {
      let best = 0;
      for (const { enemy, inchesAt, ownFire, enemyCoverAt, priority } of duels) {
        const inches = inchesAt(spot);
        if ((enemy.figure.hidden && inches > hiddenInches) || priority * ownFire(inches, OPEN) <= best)
          continue;
        best = Math.max(best, priority * ownFire(inches, enemyCoverAt(spot)));
      }
      shots[spot] = best;
    }
    return shots[spot] as number;
  };
  return (spot) => {
    let moved = 0;
    for (const perch of perchesFrom(situation.ground, spot, self.strideInches))
      moved = Math.max(moved, shotFrom(perch));
    return followUp * Math.max(shotFrom(spot), afterMoving * moved);
  };
}
