import type { TerrainPiece } from '../../src-core/table/terrain';
import { type Viewport, toTable } from './viewport';
import type { Size } from '../../src-core/geometry/box';

/** How far a shadow, a door or a sign may reach past its piece. */
const OVERHANG_INCHES = 4;

/** The pieces that could show in a view, however they are turned. */
export function piecesInView(
  { viewport, size }: { viewport: Viewport; size: Size },
  { terrain }: { terrain: readonly TerrainPiece[] },
): TerrainPiece[] {
  const [near, far] = [
    toTable(viewport, { x: 0, y: 0 }),
    toTable(viewport, { x: size.width, y: size.height }),
  ];
  return terrain.filter(({ centre: { x, y }, widthInches, depthInches }) => {
    const reach = Math.hypot(widthInches, depthInches) / 2 + OVERHANG_INCHES;
    return x + reach > near.x && x - reach < far.x && y + reach > near.y && y - reach < far.y;
  });
}
