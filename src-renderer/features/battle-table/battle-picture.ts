import type { Point } from '../../../src-core/geometry/point';
import type { Trail } from '../../../src-core/table/trail-shapes';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import { isStanding } from '../../../src-core/games/skedaddle/state/pieces';
import { snapshot } from '../../table/snapshot';
import { NO_MARKS } from './marks';
import { nothingLive } from './scene';
import { drawingOf } from './scene-drawing';
import { tokensOf } from './tokens';

/** Every figure and trail. With no trail there is no action to close in on. */
function spotsOfAction({ figures }: Battle, trails: readonly Trail[]): Point[] {
  if (trails.length === 0) return [];
  return [
    ...figures.filter(isStanding).map(({ position }) => position),
    ...trails.flatMap((trail) => (trail.kind === 'fall' ? [trail.at] : [trail.from, trail.to])),
  ];
}

export function battlePicture(battle: Battle, trails: readonly Trail[] = []): Promise<HTMLCanvasElement> {
  const marks = { ...NO_MARKS, trails };
  const drawing = drawingOf({
    battle,
    marks,
    tokens: tokensOf(battle),
    allRings: false,
    live: nothingLive(),
  });
  // A picture cannot be pointed at, so it names everyone.
  return snapshot(
    { ...drawing, emphasis: { ...drawing.emphasis, namedIds: undefined } },
    spotsOfAction(battle, trails),
  );
}
