import type { Actor } from './actor';
import type { Doorway } from './doorways';
import { dutyOf } from './duty';
import type { Approach } from './goal-ground';
import { nearestEnemy } from './moves';
import type { Decision } from './plan';

/** Walks are kept in single precision. */
const SAME_INCHES = 0.01;

function wayToGo(actor: Actor): Approach | undefined {
  const { situation } = actor;
  const duty = situation.skill === 'greenhorn' ? null : actor.once(dutyOf);
  if (duty) return duty.errand.approach;
  const nearest = nearestEnemy(actor);
  return nearest && situation.ground.inchesFrom(nearest.spot);
}

/** On the shortest way to its duty or its nearest enemy, and near enough to walk to now. */
function doorwayAhead(actor: Actor): Doorway | undefined {
  const { situation, self, figure, actions } = actor;
  const { doorways, regions } = situation.ground;
  if (doorways.length === 0 || figure.elevationInches > 0 || !actor.can('move')) return undefined;
  const [walks, way] = [situation.ground.inchesFrom(self.spot), wayToGo(actor)];
  if (!way) return undefined;
  return doorways.find(({ near, far, inches }) => {
    const toDoor = walks[near] as number;
    const isOnTheWay = toDoor + inches + (way[far] as number) <= (way[self.spot] as number) + SAME_INCHES;
    return regions[near] === regions[self.spot] && toDoor <= actions * self.strideInches && isOnTheWay;
  });
}

export function doorOpening(actor: Actor): Decision | null {
  const doorway = doorwayAhead(actor);
  if (!doorway) return null;
  return {
    commands: [{ type: 'set-door', ...doorway.change }],
    reason: { kind: 'door', figureId: actor.figure.id },
  };
}
