import { ORIGIN } from '../../../src-core/geometry/point';
import type { Table } from '../../../src-core/table/table';
import type { TerrainPiece } from '../../../src-core/table/terrain';
import type { LivePicture } from '../../services/live-picture';
import { piecesInView } from '../culling';
import { paintBackdrop } from './backdrop';
import { paintGrid, paintGround } from './ground';
import { inInches, type Pen } from './pen';
import { paintSigns } from './signs';
import { detailAt, FIRST_RAISED_LAYER, layerOf, sketchOf } from './terrain';

export function paintPiece(pen: Pen, piece: TerrainPiece): void {
  const { pixelsPerInch } = pen.viewport;
  const sketch = sketchOf(piece, detailAt(pixelsPerInch));
  pen.canvas.setLineDash([]);
  inInches(pen, piece.centre, sketch.piece.rotationDegrees, () => sketch.play(pen.canvas, pixelsPerInch));
}

export function clipToTable({ canvas, viewport: { origin, pixelsPerInch } }: Pen, table: Table): void {
  canvas.beginPath();
  canvas.rect(origin.x, origin.y, table.widthInches * pixelsPerInch, table.heightInches * pixelsPerInch);
  canvas.clip();
}

const outlines = new WeakMap<TerrainPiece, TerrainPiece>();

/** Drawn in full, a piece would hide the real one. */
function outlined(piece: TerrainPiece): TerrainPiece {
  const outline = outlines.get(piece) ?? { ...piece, traced: true };
  outlines.set(piece, outline);
  return outline;
}

export function paintScenery(pen: Pen, table: Table, live: LivePicture | null = null): void {
  const { canvas } = pen;
  canvas.save();
  clipToTable(pen, table);
  if (live)
    inInches(pen, ORIGIN, 0, () => canvas.drawImage(live.bitmap, 0, 0, live.widthInches, live.heightInches));
  else paintBackdrop(pen, table, () => inInches(pen, ORIGIN, 0, () => paintGround(canvas, table)));
  const pieces = piecesInView(pen, table)
    .map((piece) => (live ? outlined(piece) : piece))
    .sort((first, second) => layerOf(first) - layerOf(second));
  for (const piece of pieces) if (layerOf(piece) < FIRST_RAISED_LAYER) paintPiece(pen, piece);
  inInches(pen, ORIGIN, 0, () => paintGrid(pen, table, 'rgb(90 60 25 / 0.11)'));
  for (const piece of pieces) if (layerOf(piece) >= FIRST_RAISED_LAYER) paintPiece(pen, piece);
  paintSigns(pen, table);
  canvas.restore();
}
