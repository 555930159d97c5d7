import { counted } from '../engine/words';
import { formatInches, formatLimit } from '../geometry/inches';
import { distanceBetween, type Point } from '../geometry/point';
import { whyNoAction } from './actions';
import type { Battle, Figure } from './battle-state';
import { planMove } from './movement';
import { isInPlay } from './offers';
import { pieceOf } from './pieces';

/** The rules' word on a spot under the pointer, such as "4.2″ of 6″". */
export interface SpotReading {
  label: string;
  allowed: boolean;
}

/** The figure whose Move a drag is. Any other drag just copies the real table. */
export function moverOf(battle: Battle, pieceId: string, byHand: boolean): Figure | undefined {
  const piece = pieceOf(battle, pieceId);
  return !byHand && piece.kind === 'figure' && isInPlay(battle, piece.model) ? piece.model : undefined;
}

export function readMove(battle: Battle, figure: Figure, waypoints: readonly Point[]): SpotReading {
  const { inches, cost, reachInches, objections } = planMove(battle, figure, waypoints);
  const distance = `${formatInches(inches)} of ${formatLimit(reachInches)}`;
  if (whyNoAction(battle, figure, 'move', cost) !== null)
    return { label: `${formatInches(inches)} · cannot move`, allowed: false };
  if (inches > reachInches) return { label: `${distance} · too far`, allowed: false };
  const allowed = objections.every((objection) => objection === null);
  return { label: cost > 1 ? `${distance} · ${counted(cost, 'action')}` : distance, allowed };
}

export function readDrag(battle: Battle, pieceId: string, to: Point, byHand: boolean): SpotReading {
  const mover = moverOf(battle, pieceId, byHand);
  if (mover) return readMove(battle, mover, [to]);
  const inches = distanceBetween(pieceOf(battle, pieceId).model.position, to);
  return { label: `${formatInches(inches)} by hand`, allowed: true };
}
