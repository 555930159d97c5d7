import type { TerrainPiece } from '../../../../src-core/table/terrain';
import { partsOf, type Slab, spread } from './paths';
import type { Sketch } from './sketch';

const MOST_BLOCKS = 1500;

/** Planks or stones of uneven length, laid in rows over the piece's box. A vast piece gets bigger ones. */
export function courses(
  sketch: Sketch,
  piece: TerrainPiece,
  lengthInches: number,
  rowInches: number,
): Slab[] {
  const { widthInches: width, depthInches: depth } = piece;
  const scale = Math.max(1, Math.sqrt((width * depth) / (lengthInches * rowInches * MOST_BLOCKS)));
  const rows = partsOf(depth, rowInches * scale);
  return spread(depth, rows).flatMap((y) => {
    const row: Slab[] = [];
    for (let x = -width / 2; x < width / 2;) {
      const wanted = x + lengthInches * scale * sketch.between(0.55, 1.45);
      const end = width / 2 - wanted < lengthInches * 0.3 ? width / 2 : wanted;
      row.push([(x + end) / 2, y, end - x, depth / rows]);
      x = end;
    }
    return row;
  });
}
