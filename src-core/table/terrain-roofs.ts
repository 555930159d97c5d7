import { distanceBetween, type Point } from '../geometry/point';
import { contains } from '../geometry/polygon';
import type { Table } from './table';
import { isWrecked, outlineOf, type TerrainPiece } from './terrain';
import { topOf } from './terrain-kinds';

/** An area that blocks sight is a hill or a mesa. */
function hasRoof(piece: TerrainPiece): boolean {
  const { kind, sight, heightInches } = piece;
  if (isWrecked(piece)) return false;
  return heightInches > 0 && topOf(kind) !== 'none' && (kind !== 'area' || sight === 'blocks');
}

/** The highest piece at a spot that a figure could stand on. */
export function roofAt({ terrain }: Table, spot: Point): TerrainPiece | undefined {
  return terrain
    .filter(
      (piece) =>
        hasRoof(piece) &&
        distanceBetween(piece.centre, spot) <= piece.widthInches + piece.depthInches &&
        contains(outlineOf(piece), spot),
    )
    .sort((first, second) => second.heightInches - first.heightInches)[0];
}
