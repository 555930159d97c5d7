import type { Referee } from '../../../engine/game';
import type { Point } from '../../../geometry/point';
import { clamp } from '../../../numbers';
import { mentionPiece, tell } from '../events/tell';
import { engageByContact } from '../rules/melees';
import type { Battle } from '../state/battle-state';
import { pieceOf, putAt, riderOf } from '../state/pieces';

/** As much of a shift as leaves the whole group on the table, so that it keeps its shape at an edge. */
export function shiftWithinTable(battle: Battle, pieceIds: readonly string[], byInches: Point): Point {
  const spots = pieceIds.map((id) => pieceOf(battle, id).model.position);
  const kept = (axis: 'x' | 'y', tableInches: number): number => {
    const along = spots.map((spot) => spot[axis]);
    return clamp(byInches[axis], -Math.min(...along), tableInches - Math.max(...along));
  };
  return { x: kept('x', battle.table.widthInches), y: kept('y', battle.table.heightInches) };
}

export function placeGroup(
  battle: Battle,
  referee: Referee,
  pieceIds: readonly string[],
  byInches: Point,
): void {
  if (pieceIds.length === 0) referee.refuse('Pick the pieces first.');
  const { x, y } = shiftWithinTable(battle, pieceIds, byInches);
  // Every spot is found before anyone moves, since a rider takes the horse along.
  const moves = pieceIds.map((id) => {
    const piece = pieceOf(battle, id);
    return { piece, to: { x: piece.model.position.x + x, y: piece.model.position.y + y } };
  });
  for (const { piece, to } of moves) putAt(battle, piece.model.id, to);
  for (const { piece } of moves) {
    const figure = piece.kind === 'figure' ? piece.model : riderOf(battle, piece.model);
    if (figure) engageByContact(battle, figure);
  }
  const targets = [...new Set(pieceIds)].map((id) => mentionPiece(battle, id));
  tell(referee, { kind: 'group-placed', targets, inches: Math.hypot(x, y) });
}
