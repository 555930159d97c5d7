import { turned } from '../../../src-core/geometry/point';
import type { TerrainPiece } from '../../../src-core/skedaddle/terrain';
import { toScreen } from '../camera';
import { type Canvas, fill, grainOf, type Pen, stroke, traceSlab } from './pen';

const WALL_INCHES = 0.28;
const PLANK_INCHES = 0.5;
const DOOR_INCHES = 1.2;
const PLANK_COLOURS = ['#b78c5a', '#b08453', '#bd9361', '#ab7f4f'];
const TIMBER = '#49301b';

function paintFloor(canvas: Canvas, { id, widthInches: width, depthInches: depth }: TerrainPiece): void {
  const grain = grainOf(id);
  const rows = Math.ceil(depth / PLANK_INCHES);
  const plank = depth / rows;
  for (let row = 0; row < rows; row++) {
    const y = -depth / 2 + row * plank;
    for (let x = -width / 2; x < width / 2;) {
      const end = Math.min(width / 2, x + 1.2 + grain() * 3);
      canvas.beginPath();
      canvas.rect(x, y, end - x, plank);
      fill(canvas, PLANK_COLOURS[Math.floor(grain() * PLANK_COLOURS.length)] ?? TIMBER);
      stroke(canvas, 'rgb(73 48 27 / 0.3)', 0.03);
      x = end;
    }
  }
}

function paintFront(canvas: Canvas, { widthInches: width, depthInches: depth }: TerrainPiece): void {
  const wallY = (depth - WALL_INCHES) / 2;
  const door = Math.min(DOOR_INCHES, width / 3);
  traceSlab(canvas, 0, depth / 2 + 0.2, door + 0.5, 0.4, 0.05);
  fill(canvas, '#a07a4b');
  stroke(canvas, 'rgb(73 48 27 / 0.6)', 0.04);
  traceSlab(canvas, 0, wallY, door, WALL_INCHES);
  fill(canvas, '#e2b257');
  stroke(canvas, TIMBER, 0.05);
  canvas.beginPath();
  canvas.arc(-door / 2, wallY, door, -Math.PI / 4, 0);
  canvas.lineTo(-door / 2, wallY);
  canvas.closePath();
  stroke(canvas, 'rgb(73 48 27 / 0.45)', 0.04);
  for (const side of [-1, 1]) {
    for (const pane of [-1, 1]) {
      const paneWidth = Math.min(0.5, width / 12);
      traceSlab(canvas, side * width * 0.3 + (pane * paneWidth) / 2, wallY, paneWidth, WALL_INCHES);
      fill(canvas, '#bfe2ea');
      stroke(canvas, TIMBER, 0.06);
    }
  }
}

export function paintBuilding(canvas: Canvas, piece: TerrainPiece): void {
  const { widthInches: width, depthInches: depth } = piece;
  paintFloor(canvas, piece);
  traceSlab(canvas, 0, 0, width - WALL_INCHES * 2.6, depth - WALL_INCHES * 2.6);
  stroke(canvas, 'rgb(52 30 10 / 0.16)', WALL_INCHES);
  traceSlab(canvas, 0, 0, width - WALL_INCHES, depth - WALL_INCHES);
  stroke(canvas, TIMBER, WALL_INCHES);
  stroke(canvas, '#6b492b', WALL_INCHES / 3);
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      traceSlab(
        canvas,
        (across * (width - WALL_INCHES)) / 2,
        (down * (depth - WALL_INCHES)) / 2,
        0.42,
        0.42,
        0.05,
      );
      fill(canvas, '#38230f');
    }
  }
  paintFront(canvas, piece);
}

const SMALLEST_SIGN_PIXELS = 6;

/** Painted toward the back of the floor, clear of figures at the windows, and never upside down. */
export function paintSign({ canvas, camera, theme }: Pen, piece: TerrainPiece): void {
  const fontPixels = Math.min(0.8 * camera.pixelsPerInch, 2 * theme.remPixels);
  if (fontPixels < SMALLEST_SIGN_PIXELS) return;
  const offset = turned({ x: 0, y: -piece.depthInches * 0.2 }, piece.rotationDegrees);
  const { x, y } = toScreen(camera, { x: piece.centre.x + offset.x, y: piece.centre.y + offset.y });
  const uprightDegrees = piece.rotationDegrees - 180 * Math.round(piece.rotationDegrees / 180);
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate((uprightDegrees * Math.PI) / 180);
  canvas.font = `${fontPixels}px ${theme.displayFont}`;
  const text = piece.number === null ? piece.name : `${piece.number}  ${piece.name}`;
  const mostPixels = piece.widthInches * 0.82 * camera.pixelsPerInch;
  canvas.fillStyle = 'rgb(255 236 196 / 0.4)';
  canvas.fillText(text, 0, 1, mostPixels);
  canvas.fillStyle = '#38230f';
  canvas.fillText(text, 0, 0, mostPixels);
  canvas.restore();
}
