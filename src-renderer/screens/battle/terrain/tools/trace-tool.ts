import { distanceBetween, type Point } from '../../../../../src-core/geometry/point';
import type { TerrainKind, TerrainPiece } from '../../../../../src-core/table/terrain';
import { cornerAt } from '../../../../../src-core/table/terrain-picking';
import {
  fewestCorners,
  rectangleOn,
  SMALLEST_PIECE_INCHES,
  tracedThrough,
} from '../../../../../src-core/table/terrain-shaping';
import { showDistance } from '../../../../ui/units.svelte';
import type { TerrainEditor } from '../terrain-editor.svelte';
import { lineEnd, snapped } from './snapping';
import { draggedOut, hasSlipped, making } from './dragging-out';
import type { Dragging, TablePointer, Tool } from '../../../../table/tool';
import type { Preview } from './preview';
import { freshPiece } from './place-tool';

/** It has no doors or windows yet, and leaves the table's picture showing. */
function blankPiece({ table }: TerrainEditor, kind: TerrainKind): TerrainPiece {
  const piece = freshPiece(kind, { x: 0, y: 0 });
  return { ...piece, openings: [], traced: table.backdrop !== null };
}

/** The piece that the clicked corners would make, if they are enough and enclose something. */
export function tracedSoFar(editor: TerrainEditor): TerrainPiece | null {
  const { mode, corners } = editor;
  if (mode.tool !== 'trace' || corners.length < fewestCorners(mode)) return null;
  const [first, second, third, fourth] = corners;
  const isRectangle = mode.kind === 'building' && first && second && third && !fourth;
  const outline = isRectangle ? rectangleOn(first, second, third) : corners;
  const piece = tracedThrough(blankPiece(editor, mode.kind), outline);
  const isFlat = Math.min(piece.widthInches, piece.depthInches) <= SMALLEST_PIECE_INCHES;
  return isFlat && mode.kind !== 'wall-line' ? null : piece;
}

export function finishTracing(editor: TerrainEditor): void {
  const piece = tracedSoFar(editor);
  if (!piece) return;
  editor.corners = [];
  editor.add([piece]);
}

/** Clicks give corners. A drag gives a whole rectangle, or one straight wall. */
export class TraceTool implements Tool<Preview> {
  constructor(
    private readonly editor: TerrainEditor,
    private readonly kind: TerrainKind,
  ) {}

  hover(pointer: TablePointer): Preview {
    const [last, next] = [this.editor.corners.at(-1), this.cornerFor(pointer)];
    const reading = last && showDistance(distanceBetween(last, next));
    return { path: [...this.editor.corners, next], reading, cursor: 'crosshair' };
  }

  click(pointer: TablePointer): void {
    const { editor } = this;
    const { corners } = editor;
    const corner = this.cornerFor(pointer);
    const isOnLast = corner === corners.at(-1);
    const closes = corner === corners[0] && corners.length > 2;
    if (closes && this.kind === 'wall-line') editor.corners = [...corners, corner];
    if (isOnLast || closes) finishTracing(editor);
    else if (corner !== corners[0]) editor.corners = [...corners, corner];
  }

  beginDrag(from: TablePointer): Dragging<Preview> {
    const { editor, kind } = this;
    const [blank, start] = [blankPiece(editor, kind), this.cornerFor(from)];
    return (pointer) => {
      if (editor.corners.length > 0 || hasSlipped(from, pointer)) {
        return { ...this.hover(pointer), drop: () => this.click(pointer) };
      }
      const piece = draggedOut(
        blank,
        start,
        this.cornerFor(pointer, kind === 'wall-line' ? start : undefined),
      );
      return { outlined: [piece], ...making(piece, () => editor.add([piece])) };
    };
  }

  /** The tracing's own ends draw the pointer to them, and so do the corners of walls unless Alt is held. */
  private cornerFor(pointer: TablePointer, previous = this.editor.corners.at(-1)): Point {
    const { editor } = this;
    const { spot, reachInches, alt } = pointer;
    return (
      [editor.corners.at(-1), editor.corners[0]].find(
        (end) => end && distanceBetween(end, spot) <= reachInches,
      ) ??
      cornerAt(editor.table.terrain, spot, alt ? 0 : reachInches) ??
      (previous ? lineEnd(editor, previous, pointer) : snapped(editor, spot))
    );
  }
}
