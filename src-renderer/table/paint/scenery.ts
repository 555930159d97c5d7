import type { Table } from '../../../src-core/skedaddle/battle-state';
import type { TerrainPiece } from '../../../src-core/skedaddle/terrain';
import { paintBackdrop } from './backdrop';
import { paintSign } from './building';
import { paintGrid, paintGround } from './ground';
import { fill, inInches, type Pen, SHADOW } from './pen';
import { TERRAIN_PAINTERS } from './terrain';

const CORNER = { x: 0, y: 0 };

export function paintPiece(pen: Pen, piece: TerrainPiece): void {
  const { paint, shadow } = TERRAIN_PAINTERS[piece.kind];
  if (shadow) {
    // The sun stays in the north-west however the piece is turned.
    const fallen = { x: piece.centre.x + shadow.lengthInches, y: piece.centre.y + shadow.lengthInches };
    inInches(pen, fallen, piece.rotationDegrees, () => {
      shadow.trace(pen.canvas, piece);
      fill(pen.canvas, SHADOW);
    });
  }
  inInches(pen, piece.centre, piece.rotationDegrees, () => paint(pen.canvas, piece));
  if (piece.kind === 'building') paintSign(pen, piece);
}

export function clipToTable({ canvas, camera: { origin, pixelsPerInch } }: Pen, table: Table): void {
  canvas.beginPath();
  canvas.rect(origin.x, origin.y, table.widthInches * pixelsPerInch, table.heightInches * pixelsPerInch);
  canvas.clip();
}

export function paintScenery(pen: Pen, table: Table): void {
  const { canvas, camera } = pen;
  canvas.save();
  clipToTable(pen, table);
  paintBackdrop(pen, table, () => inInches(pen, CORNER, 0, () => paintGround(canvas, table)));
  for (const piece of table.terrain) if (piece.kind === 'road') paintPiece(pen, piece);
  inInches(pen, CORNER, 0, () => paintGrid(canvas, table, 1 / camera.pixelsPerInch));
  for (const piece of table.terrain) if (piece.kind !== 'road') paintPiece(pen, piece);
  canvas.restore();
}
