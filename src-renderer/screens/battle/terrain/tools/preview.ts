import type { Point } from '../../../../../src-core/geometry/point';
import type { Segment } from '../../../../../src-core/geometry/polygon';
import type { TerrainPiece } from '../../../../../src-core/table/terrain';

/** What the table shows of a step that has not been taken yet. */
export interface Preview {
  /** Painted in place of the table's pieces with the same ids. */
  pieces?: readonly TerrainPiece[];
  outlined?: readonly TerrainPiece[];
  path?: readonly Point[];
  marquee?: Segment;
  opening?: Segment;
  /** Shown beside the pointer. */
  reading?: string;
  cursor?: string;
}

/** Where a drag has got to. It is worked out afresh from the drag's start, so Esc has nothing to put back. */
export interface DragStage extends Preview {
  drop(): void;
}
