import {
  bearingDegrees,
  distanceBetween,
  type Point,
  pointAlong,
} from '../../../../../src-core/geometry/point';
import { clamp } from '../../../../../src-core/numbers';
import type { TerrainKind, TerrainPiece } from '../../../../../src-core/table/terrain';
import { makePiece } from '../../../../../src-core/table/terrain-kinds';
import { resized, wrappedDegrees } from '../../../../../src-core/table/terrain-shaping';
import { showDistance } from '../../../../ui/units.svelte';
import { newPieceId, type TerrainEditor } from '../terrain-editor.svelte';
import {
  type Drag,
  type EditorPointer,
  type EditorTool,
  lineEnd,
  type Preview,
  sizeReading,
  snapped,
} from './editor-tool';

const LAID_END_TO_END: readonly TerrainKind[] = [
  'wall',
  'fence',
  'hitching-post',
  'road',
  'rail',
  'wall-line',
];
/** A shorter drag is a click that slipped. */
export const SHORTEST_DRAG_PIXELS = 8;

export function isLaidEndToEnd(kind: TerrainKind): boolean {
  return LAID_END_TO_END.includes(kind);
}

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

/** The piece stretched over a drag: from end to end, or from corner to corner. */
export function draggedOut(piece: TerrainPiece, from: Point, to: Point): TerrainPiece {
  const centre = pointAlong(from, to, 0.5);
  if (isLaidEndToEnd(piece.kind)) {
    const rotationDegrees = wrappedDegrees(bearingDegrees(from, to));
    return resized({ ...piece, centre, rotationDegrees }, { widthInches: distanceBetween(from, to) });
  }
  const size = { widthInches: Math.abs(to.x - from.x), depthInches: Math.abs(to.y - from.y) };
  return resized({ ...piece, centre, rotationDegrees: 0 }, size);
}

/** A click sets down a piece of the usual size, and a drag one of any size. */
export class PlaceTool implements EditorTool {
  // A piece's grain comes from its id, so the ghost keeps one until it is set down.
  private id = newPieceId();

  constructor(
    private readonly editor: TerrainEditor,
    private readonly kind: TerrainKind,
  ) {}

  hover({ spot }: EditorPointer): Preview {
    return { pieces: [pieceToPlace(this.editor, this.kind, spot, this.id)], cursor: 'crosshair' };
  }

  click({ spot }: EditorPointer, isDouble: boolean): void {
    if (!isDouble) this.add(pieceToPlace(this.editor, this.kind, spot, this.id));
  }

  beginDrag(from: EditorPointer): Drag {
    const { editor, kind } = this;
    const usual = pieceToPlace(editor, kind, from.spot, this.id);
    const start = snapped(editor, from.spot);
    return (pointer) => {
      const isLine = isLaidEndToEnd(kind);
      const end = isLine ? lineEnd(editor, start, pointer) : snapped(editor, pointer.spot);
      const slipped = distanceBetween(from.pixel, pointer.pixel) < SHORTEST_DRAG_PIXELS;
      const piece = slipped ? usual : draggedOut(usual, start, end);
      const reading = isLine ? showDistance(piece.widthInches) : sizeReading(piece);
      return { pieces: [piece], reading, cursor: 'crosshair', drop: () => this.add(piece) };
    };
  }

  private add(piece: TerrainPiece): void {
    this.editor.add([piece]);
    this.id = newPieceId();
  }
}
