import { type Point, pointAlong } from '../../../../src-core/geometry/point';
import { outlineOf, type TerrainPiece } from '../../../../src-core/table/terrain';
import { titleOf, titleOfAll, titleOfOpening } from '../../../../src-core/table/terrain-naming';
import { moveOpening, spanOf } from '../../../../src-core/table/terrain-openings';
import { moveCorner, movedTogether } from '../../../../src-core/table/terrain-shaping';
import type { Draft, TerrainEditor } from './terrain-editor.svelte';

/** An arrow key moves the picked corner, door or window, or else the pieces. */
export function nudged({ part, table }: TerrainEditor, pieces: readonly TerrainPiece[], by: Point): Draft {
  const [piece] = pieces;
  const shifted = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  if (piece && part) {
    const [corner, opening] = [outlineOf(piece)[part.index], piece.openings[part.index]];
    if (part.kind === 'corner' && corner) {
      return { label: `Reshape ${titleOf(piece)}`, pieces: [moveCorner(piece, part.index, shifted(corner))] };
    }
    if (part.kind === 'opening' && opening) {
      const moved = moveOpening(piece, part.index, shifted(pointAlong(...spanOf(piece, opening), 0.5)));
      return { label: `Move ${titleOfOpening(piece, opening)}`, pieces: [moved] };
    }
  }
  return { label: `Move ${titleOfAll(pieces)}`, pieces: movedTogether(pieces, by, table) };
}
