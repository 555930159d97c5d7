import { bearingDegrees } from '../../../../../src-core/geometry/point';
import type { Segment } from '../../../../../src-core/geometry/polygon';
import type { TerrainPiece } from '../../../../../src-core/table/terrain';
import { titleOfAll } from '../../../../../src-core/table/terrain-naming';
import { pieceAt, piecesWithin } from '../../../../../src-core/table/terrain-picking';
import { addCorner, movedTogether, wrappedDegrees } from '../../../../../src-core/table/terrain-shaping';
import { type Handle, handleAt, handlesOf } from '../handles';
import { newPieceId, type TerrainEditor } from '../terrain-editor.svelte';
import { snapped } from './snapping';
import type { Dragging, TablePointer, Tool } from '../../../../table/tool';
import type { Preview } from './preview';
import { handleDrag, placeReading } from './handle-drags';

const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

/** Selects pieces, and moves, turns and reshapes them. */
export class ArrangeTool implements Tool<Preview> {
  constructor(private readonly editor: TerrainEditor) {}

  hover(pointer: TablePointer): Preview {
    const handle = this.handleUnder(pointer);
    if (handle) return { cursor: this.cursorOver(handle) };
    const piece = this.pieceUnder(pointer);
    if (!piece) return {};
    return piece.locked ? { outlined: [piece], reading: 'Locked' } : { outlined: [piece], cursor: 'move' };
  }

  click(pointer: TablePointer, isDouble: boolean): void {
    const { editor } = this;
    const handle = pointer.shift ? undefined : this.handleUnder(pointer);
    if (handle) return this.clickHandle(handle, isDouble);
    const piece = this.pieceUnder(pointer);
    if (pointer.shift) return piece && editor.toggle(piece);
    editor.select(piece ? [piece] : []);
    if (piece && isDouble) editor.editingCorners = true;
  }

  beginDrag(from: TablePointer): Dragging<Preview> | null {
    const { editor } = this;
    const handle = this.handleUnder(from);
    editor.part = null;
    if (handle) return handleDrag(editor, handle, from);
    const piece = this.pieceUnder(from);
    const isSelected = piece !== undefined && editor.selected.includes(piece);
    if (!piece || piece.locked || (from.shift && !isSelected)) return this.marqueeDrag(from);
    if (!isSelected) editor.select([piece]);
    return this.moveDrag(piece, from);
  }

  private clickHandle(handle: Handle, isDouble: boolean): void {
    const { editor } = this;
    if (handle.kind === 'turn' || handle.kind === 'resize') return;
    const { index } = handle;
    if (handle.kind === 'new-corner') {
      // The second click of the double click that shows the corners must not add one.
      if (isDouble) return;
      editor.change('Add a corner to', (piece) => addCorner(piece, index, handle.at));
      editor.part = { kind: 'corner', index: index + 1 };
      return;
    }
    editor.part = { kind: handle.kind === 'corner' ? 'corner' : 'opening', index };
    if (isDouble && handle.kind === 'opening') editor.switchOpening(index);
  }

  private marqueeDrag(from: TablePointer): Dragging<Preview> {
    const { editor } = this;
    const kept = from.shift ? editor.selected : [];
    return ({ spot }) => {
      const marquee: Segment = [from.spot, spot];
      const outlined = piecesWithin(editor.table.terrain, marquee).filter(({ locked }) => !locked);
      return { marquee, outlined, drop: () => editor.select([...new Set([...kept, ...outlined])]) };
    };
  }

  /** Alt drags copies, and Shift keeps to one axis. */
  private moveDrag({ centre }: TerrainPiece, from: TablePointer): Dragging<Preview> {
    const { editor } = this;
    const title = titleOfAll(editor.unlocked);
    const carried = editor.unlocked.map((piece) => (from.alt ? { ...piece, id: newPieceId() } : piece));
    return ({ spot, shift }) => {
      const to = snapped(editor, { x: centre.x + spot.x - from.spot.x, y: centre.y + spot.y - from.spot.y });
      const by = { x: to.x - centre.x, y: to.y - centre.y };
      if (shift) by[Math.abs(by.x) < Math.abs(by.y) ? 'x' : 'y'] = 0;
      const pieces = movedTogether(carried, by, editor.table);
      const drop = (): void =>
        from.alt
          ? editor.add(pieces, `Duplicate ${title}`)
          : editor.commit({ label: `Move ${title}`, pieces });
      const reading = pieces.length === 1 && pieces[0] ? placeReading(pieces[0].centre) : undefined;
      return { pieces, reading, cursor: 'move', drop };
    };
  }

  private cursorOver(handle: Handle): string {
    if (handle.kind !== 'resize') return handle.kind === 'new-corner' ? 'copy' : 'grab';
    const degrees = bearingDegrees({ x: 0, y: 0 }, handle.grip) + (this.editor.only?.rotationDegrees ?? 0);
    return RESIZE_CURSORS[Math.round(wrappedDegrees(degrees) / 45) % RESIZE_CURSORS.length] ?? 'grab';
  }

  private handleUnder({ spot, reachInches, inchesPerPixel }: TablePointer): Handle | undefined {
    const { selected, editingCorners } = this.editor;
    return handleAt(handlesOf(selected, editingCorners, inchesPerPixel), spot, reachInches);
  }

  private pieceUnder({ spot, reachInches }: TablePointer): TerrainPiece | undefined {
    return pieceAt(this.editor.table.terrain, spot, reachInches / 2);
  }
}
