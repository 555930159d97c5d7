import { distanceBetween, type Point } from '../../geometry/point';
import type { Battle } from '../../games/skedaddle/state/battle-state';
import { findPiece, isStanding, sideOf } from '../../games/skedaddle/state/pieces';
import { type Deed, deedsOf } from './deeds';
import type { PlayedStep } from './record';
import type { Trail } from '../../table/trail-shapes';

/** Anything shorter is a nudge to match the real table. */
const SHORTEST_MOVE_INCHES = 0.5;
const AIMED_KINDS = ['shoot', 'charge', 'scrap', 'strike'];

function positionOf(battle: Battle, id = ''): Point | undefined {
  return findPiece(battle, id)?.model.position;
}

function figureTrails(step: PlayedStep): Trail[] {
  const { before, after } = step;
  const bent = deedsOf(step).find(({ via }) => via);
  return after.figures.flatMap((figure) => {
    const was = before.figures.find(({ id }) => id === figure.id);
    if (!was || !isStanding(was)) return [];
    const [from, to] = [was.position, figure.position];
    const trails: Trail[] = [];
    const via = bent?.actorId === figure.id ? bent.via : undefined;
    if (via || distanceBetween(from, to) >= SHORTEST_MOVE_INCHES) {
      trails.push({ kind: 'move', from, via, to, colour: sideOf(after, figure.sideId).colour });
    }
    if (figure.status === 'dead') trails.push({ kind: 'fall', at: to, name: figure.name });
    return trails;
  });
}

function attackTrails({ kind, actorId, targetId, harms, step: { after } }: Deed): Trail[] {
  const [from, to] = [positionOf(after, actorId), positionOf(after, targetId)];
  if (!from) return [];
  if (kind === 'blast' && after.lastBlast) {
    return [{ kind, from, to: after.lastBlast.centre, radiusInches: after.lastBlast.radiusInches }];
  }
  if (!to || !AIMED_KINDS.includes(kind)) return [];
  const hurt = harms.filter((harm) => harm.kind !== 'unhurt');
  // In close combat it may be the attacker who is hurt.
  if (hurt.some(({ pieceId }) => pieceId === actorId)) return [{ kind: 'hit', from: to, to: from }];
  return [{ kind: hurt.length > 0 ? 'hit' : 'miss', from, to }];
}

/** Moves come first, to be drawn beneath the rest. Setting up leaves no trail. */
export function trailsOf(steps: readonly PlayedStep[]): Trail[] {
  const played = steps.filter(({ before, after }) => before.turn > 0 && after.mapped);
  return [...played.flatMap(figureTrails), ...played.flatMap(deedsOf).flatMap(attackTrails)];
}
