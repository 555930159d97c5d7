import type { Referee } from '../../../engine/game';
import { newId } from '../../../engine/ids';
import { pathLength, type Point } from '../../../geometry/point';
import type { Battle } from '../state/battle-state';
import { tell } from '../events/tell';

export function pinRuler(
  battle: Battle,
  referee: Referee,
  from: Point,
  to: Point,
  corners: Point[] = [],
): void {
  battle.rulers.push({
    id: newId(battle, 'ruler'),
    from: { x: from.x + 0, y: from.y + 0 },
    corners: corners.map(({ x, y }) => ({ x: x + 0, y: y + 0 })),
    to: { x: to.x + 0, y: to.y + 0 },
  });
  tell(referee, { kind: 'ruler-pinned', inches: pathLength([from, ...corners, to]) });
}

export function unpinRuler(battle: Battle, referee: Referee, rulerId: string): void {
  const ruler = battle.rulers.find(({ id }) => id === rulerId) ?? referee.refuse('That ruler is not pinned.');
  battle.rulers = battle.rulers.filter(({ id }) => id !== rulerId);
  tell(referee, { kind: 'ruler-unpinned', inches: pathLength([ruler.from, ...ruler.corners, ruler.to]) });
}
