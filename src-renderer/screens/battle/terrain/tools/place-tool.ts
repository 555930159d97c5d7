import type { Point } from '../../../../../src-core/geometry/point';
import { clamp } from '../../../../../src-core/numbers';
import type { TerrainKind, TerrainPiece } from '../../../../../src-core/table/terrain';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { wrappedDegrees } from '../../../../../src-core/table/terrain-shaping';
import { newPieceId, type TerrainEditor } from '../terrain-editor.svelte';
import { lineEnd, snapped } from './snapping';
import type { Dragging, TablePointer, Tool } from '../../../../table/tool';
import type { Preview } from './preview';
import { draggedOut, hasSlipped, isLaidEndToEnd, making } from './dragging-out';

/** A building's number is settled as it is added. */
export function freshPiece(kind: TerrainKind, centre: Point, id = newPieceId()): TerrainPiece {
  return makePiece({ id, kind, centre, number: kind === 'building' ? 1 : null });
}

export function pieceToPlace(
  editor: TerrainEditor,
  kind: TerrainKind,
  spot: Point,
  id?: string,
): TerrainPiece {
  const { widthInches, heightInches } = editor.table;
  const { x, y } = snapped(editor, spot);
  const centre = { x: clamp(x, 0, widthInches), y: clamp(y, 0, heightInches) };
  return { ...freshPiece(kind, centre, id), rotationDegrees: wrappedDegrees(editor.placingDegrees) };
}

/** A click sets down a piece of the usual size, and a drag one of any size. */
export class PlaceTool implements Tool<Preview> {
  // A piece's grain comes from its id, so the ghost keeps one until it is set down.
  private id = newPieceId();

  constructor(
    private readonly editor: TerrainEditor,
    private readonly kind: TerrainKind,
  ) {}

  hover({ spot }: TablePointer): Preview {
    return { pieces: [pieceToPlace(this.editor, this.kind, spot, this.id)], cursor: 'crosshair' };
  }

  click({ spot }: TablePointer, isDouble: boolean): void {
    if (!isDouble) this.add(pieceToPlace(this.editor, this.kind, spot, this.id));
  }

  beginDrag(from: TablePointer): Dragging<Preview> {
    const { editor, kind } = this;
    const usual = pieceToPlace(editor, kind, from.spot, this.id);
    const start = snapped(editor, from.spot);
    return (pointer) => {
      const end = isLaidEndToEnd(kind) ? lineEnd(editor, start, pointer) : snapped(editor, pointer.spot);
      const piece = hasSlipped(from, pointer) ? usual : draggedOut(usual, start, end);
      return { pieces: [piece], ...making(piece, () => this.add(piece)) };
    };
  }

  private add(piece: TerrainPiece): void {
    this.editor.add([piece]);
    this.id = newPieceId();
  }
}
