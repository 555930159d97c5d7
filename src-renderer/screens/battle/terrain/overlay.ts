import { type Point, pointAlong } from '../../../../src-core/geometry/point';
import { type TerrainPiece, wallSpans } from '../../../../src-core/table/terrain';
import { spanOf } from '../../../../src-core/table/terrain-openings';
import { toScreen } from '../../../table/viewport';
import { fill, type Pen, stroke, traceLine, traceOval, traceSlab } from '../../../table/paint/pen';
import { paintPlate, type Plate, sizeOfPlate } from '../../../table/paint/plate';
import { paintPiece } from '../../../table/paint/scenery';
import { type Handle, handlesOf } from './handles';
import type { Part, TerrainEditor } from './terrain-editor.svelte';
import type { Preview } from './tools/preview';

const LINE_PIXELS = 1.8;
const HANDLE_PIXELS = 9;
const READING_OFFSET_PIXELS = 16;
const LOCKED_DASHES = [5, 4];

/** Light over dark, to show on any photo. */
function paintLine(pen: Pen, spots: readonly Point[], colour: string, width = LINE_PIXELS): void {
  const { canvas, viewport, theme } = pen;
  traceLine(
    canvas,
    spots.map((spot) => toScreen(viewport, spot)),
  );
  stroke(canvas, theme.ink, width + 2);
  stroke(canvas, colour, width);
}

/** It breaks at doors and windows, which it would hide. */
function paintOutline({ canvas, viewport, theme }: Pen, piece: TerrainPiece, colour: string): void {
  canvas.beginPath();
  for (const { segment, opening } of wallSpans(piece)) {
    if (opening) continue;
    const [from, to] = [toScreen(viewport, segment[0]), toScreen(viewport, segment[1])];
    canvas.moveTo(from.x, from.y);
    canvas.lineTo(to.x, to.y);
  }
  stroke(canvas, theme.ink, LINE_PIXELS + 2);
  stroke(canvas, colour, LINE_PIXELS, piece.locked ? LOCKED_DASHES : []);
}

function paintDot({ canvas, viewport, theme }: Pen, spot: Point, pixels: number, colour: string): void {
  const { x, y } = toScreen(viewport, spot);
  traceOval(canvas, x, y, pixels / 2);
  fill(canvas, colour);
  stroke(canvas, theme.ink, 1.5);
}

function paintHandle(pen: Pen, handle: Handle, part: Part | null): void {
  const { canvas, viewport, theme } = pen;
  if (handle.kind === 'resize') {
    const { x, y } = toScreen(viewport, handle.at);
    traceSlab(canvas, x, y, HANDLE_PIXELS, HANDLE_PIXELS, 1.5);
    fill(canvas, theme.parchment);
    return stroke(canvas, theme.ink, 1.5);
  }
  if (handle.kind === 'turn') {
    paintLine(pen, [handle.stem, handle.at], theme.accent, 1);
    return paintDot(pen, handle.at, HANDLE_PIXELS + 3, theme.accent);
  }
  const isMinor = handle.kind === 'new-corner' || handle.kind === 'jamb';
  const isPicked = handle.kind === part?.kind && handle.index === part.index;
  const pixels = isPicked ? HANDLE_PIXELS + 3 : isMinor ? HANDLE_PIXELS - 3 : HANDLE_PIXELS;
  paintDot(pen, handle.at, pixels, isPicked ? theme.accent : theme.parchment);
}

function paintMarquee({ canvas, viewport, theme }: Pen, from: Point, to: Point): void {
  const { x, y } = toScreen(viewport, pointAlong(from, to, 0.5));
  const { pixelsPerInch } = viewport;
  traceSlab(canvas, x, y, Math.abs(to.x - from.x) * pixelsPerInch, Math.abs(to.y - from.y) * pixelsPerInch);
  fill(canvas, `${theme.accent}33`);
  stroke(canvas, theme.parchment, 1.5);
  stroke(canvas, theme.ink, 1.5, LOCKED_DASHES);
}

function paintReading(pen: Pen, text: string, pixel: Point): void {
  const { theme, room } = pen;
  const plate: Plate = { text, kind: 'pill', background: theme.ink, colour: theme.parchment, badges: [] };
  const size = sizeOfPlate(pen, plate);
  const x = Math.min(pixel.x + READING_OFFSET_PIXELS, room.x + room.width - size.width);
  const y = Math.min(pixel.y + READING_OFFSET_PIXELS, room.y + room.height - size.height);
  paintPlate(pen, plate, { x, y, ...size });
}

function paintSelection(pen: Pen, editor: TerrainEditor, preview: Preview): void {
  const { mode, part, editingCorners } = editor;
  const drafts = new Map(preview.pieces?.map((piece) => [piece.id, piece]));
  const selected = editor.selected.map((piece) => drafts.get(piece.id) ?? piece);
  for (const piece of selected) paintOutline(pen, piece, pen.theme.accent);
  const [piece] = selected;
  const opening = part?.kind === 'opening' && piece?.openings[part.index];
  if (piece && opening) paintLine(pen, spanOf(piece, opening), pen.theme.accent, 6);
  if (mode.tool !== 'select') return;
  const handles = handlesOf(selected, editingCorners, 1 / pen.viewport.pixelsPerInch);
  for (const handle of handles) paintHandle(pen, handle, part);
}

/** The selection, its handles, and whatever the tool in hand is about to do. */
export function paintOverlay(pen: Pen, editor: TerrainEditor, preview: Preview, pointer?: Point): void {
  const { canvas, theme } = pen;
  canvas.save();
  canvas.globalAlpha = 0.8;
  for (const piece of preview.pieces ?? []) paintPiece(pen, piece);
  canvas.globalAlpha = 1;
  canvas.lineCap = 'round';
  for (const piece of preview.outlined ?? []) paintOutline(pen, piece, theme.parchment);
  paintSelection(pen, editor, preview);
  const path = preview.path ?? editor.corners;
  paintLine(pen, path, theme.accent);
  for (const corner of path) paintDot(pen, corner, HANDLE_PIXELS - 2, theme.parchment);
  if (preview.opening) paintLine(pen, preview.opening, theme.parchment, 6);
  if (preview.marquee) paintMarquee(pen, ...preview.marquee);
  if (preview.reading && pointer) paintReading(pen, preview.reading, pointer);
  canvas.restore();
}
