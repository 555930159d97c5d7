import type { KnownPiece, KnownTable } from '../../../camera/sighting';
import type { Battle } from '../state/battle-state';
import { isOutOfSight } from '../state/out-of-sight';
import { baseOf, isOnTable, type Piece, pieceOf, riderOf } from '../state/pieces';
import { mayMove } from './seen-piece';

const SNAKE_HEIGHT_INCHES = 0.3;

function knownPiece(battle: Battle, { kind, model }: Piece): KnownPiece {
  const { lengthInches, widthInches } = baseOf(battle, model.id);
  const rider = kind === 'horse' ? riderOf(battle, model) : undefined;
  const carriedBy = kind === 'figure' ? model.horseId : null;
  return {
    id: model.id,
    position: model.position,
    baseInches: carriedBy !== null && kind === 'figure' ? model.baseInches : (lengthInches + widthInches) / 2,
    ...(kind === 'snake' && { heightInches: SNAKE_HEIGHT_INCHES }),
    ...(isOutOfSight(battle, (rider ?? model).id) && { isOutOfSight: true }),
    ...(carriedBy !== null && { carriedBy }),
  };
}

/** `fallenIds` are out of the battle, but their miniatures have not been cleared away yet. */
export function knownTable(battle: Battle, fallenIds: ReadonlySet<string> = new Set()): KnownTable {
  const pieces = [...battle.figures, ...battle.horses, ...battle.snakes]
    .map(({ id }) => pieceOf(battle, id))
    .filter(
      (piece) => isOnTable(piece) || (fallenIds.has(piece.model.id) && !isOutOfSight(battle, piece.model.id)),
    );
  return {
    pieces: pieces.map((piece) => knownPiece(battle, piece)),
    expected: battle.figures.filter((figure) => mayMove(battle, figure)).map(({ id }) => id),
  };
}
