import { undrafted } from '../engine/drafts';
import type { Point } from '../geometry/point';
import type { Segment } from '../geometry/polygon';
import type { Table } from './table';
import { outlineOf, type TerrainPiece, type WallSpan, wallSpans } from './terrain';

/** A piece as it lies on the table, worked out once. */
export interface Footprint {
  piece: TerrainPiece;
  outline: Point[];
  readonly spans: WallSpan[];
  least: Point;
  most: Point;
}

const known = new WeakMap<readonly TerrainPiece[], Footprint[]>();

function footprintOf(piece: TerrainPiece): Footprint {
  const outline = outlineOf(piece);
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  let spans: WallSpan[] | undefined;
  return {
    piece,
    outline,
    get spans(): WallSpan[] {
      return (spans ??= wallSpans(piece, outline));
    },
    least: { x: Math.min(...xs), y: Math.min(...ys) },
    most: { x: Math.max(...xs), y: Math.max(...ys) },
  };
}

export function footprintsOf(table: Table): Footprint[] {
  const terrain = undrafted(table.terrain);
  let footprints = known.get(terrain);
  if (!footprints) known.set(terrain, (footprints = terrain.map(footprintOf)));
  return footprints;
}

/** Those whose bounds come within a margin of a line's. */
export function footprintsNear(table: Table, [from, to]: Segment, marginInches = 1e-6): Footprint[] {
  const [west, east] = [Math.min(from.x, to.x) - marginInches, Math.max(from.x, to.x) + marginInches];
  const [north, south] = [Math.min(from.y, to.y) - marginInches, Math.max(from.y, to.y) + marginInches];
  return footprintsOf(table).filter(
    ({ least, most }) => least.x <= east && most.x >= west && least.y <= south && most.y >= north,
  );
}

const HAIR = 1e-9;

/** How far along a line, from 0 to 1, it meets an edge. Setting off from an edge is not meeting it. */
function crossingShare([from, to]: Segment, [start, end]: Segment): number | null {
  const [runX, runY, edgeX, edgeY] = [to.x - from.x, to.y - from.y, end.x - start.x, end.y - start.y];
  const turn = runX * edgeY - runY * edgeX;
  if (Math.abs(turn) < HAIR) return null;
  const share = ((start.x - from.x) * edgeY - (start.y - from.y) * edgeX) / turn;
  const along = ((start.x - from.x) * runY - (start.y - from.y) * runX) / turn;
  return share > HAIR && share <= 1 + HAIR && along >= -HAIR && along <= 1 + HAIR ? Math.min(share, 1) : null;
}

/** Where a line crosses a wall, a door, a window or the edge of a solid piece. */
export interface EdgeCrossing extends WallSpan {
  /** How far along the line, from 0 to 1. */
  share: number;
  piece: TerrainPiece;
}

/** Every edge that a line meets, in order. */
export function crossingsAlong(footprints: readonly Footprint[], line: Segment): EdgeCrossing[] {
  const crossings: EdgeCrossing[] = [];
  for (const { piece, spans } of footprints) {
    for (const span of spans) {
      const share = crossingShare(line, span.segment);
      if (share !== null) crossings.push({ share, piece, ...span });
    }
  }
  return crossings.sort((first, second) => first.share - second.share);
}
