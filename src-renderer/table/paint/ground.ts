import type { Table } from '../../../src-core/table/table';
import { type Canvas, fill, FULL_TURN, grainOf, type Pen, stroke } from './pen';

export const GRID_INCHES = 6;
const MOST_SPECKS = 700;

function paintPatches(canvas: Canvas, { widthInches, heightInches }: Table): void {
  const grain = grainOf('patches');
  for (let index = 0; index < 22; index++) {
    const [x, y] = [grain() * widthInches, grain() * heightInches];
    const radius = (0.05 + grain() * 0.09) * widthInches;
    const tint = index % 2 ? '244 226 180' : '176 140 84';
    const patch = canvas.createRadialGradient(x, y, 0, x, y, radius);
    patch.addColorStop(0, `rgb(${tint} / 0.3)`);
    patch.addColorStop(1, `rgb(${tint} / 0)`);
    canvas.fillStyle = patch;
    canvas.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  }
}

function paintScrub(canvas: Canvas, { widthInches, heightInches }: Table): void {
  const grain = grainOf('scrub');
  const specks = Math.min(MOST_SPECKS, (widthInches * heightInches) / 2.5);
  for (let index = 0; index < specks; index++) {
    const [x, y] = [grain() * widthInches, grain() * heightInches];
    canvas.beginPath();
    if (index % 7 > 0) {
      canvas.arc(x, y, 0.02 + grain() * 0.04, 0, FULL_TURN);
      fill(canvas, 'rgb(120 88 48 / 0.25)');
      continue;
    }
    for (const lean of [-0.18, -0.06, 0.06, 0.18]) {
      canvas.moveTo(x + lean / 3, y);
      canvas.lineTo(x + lean, y - 0.16 - grain() * 0.14);
    }
    stroke(canvas, 'rgb(122 122 62 / 0.5)', 0.04);
  }
}

export function paintGround(canvas: Canvas, table: Table): void {
  canvas.fillStyle = '#dcc493';
  canvas.fillRect(0, 0, table.widthInches, table.heightInches);
  paintPatches(canvas, table);
  paintScrub(canvas, table);
}

/** Lines one pixel wide, moved east and south by `shiftPixels`. The canvas must be in inches. */
export function paintGrid(
  { canvas, viewport }: Pen,
  { widthInches, heightInches }: Table,
  colour: string,
  shiftPixels = 0,
): void {
  const line = 1 / viewport.pixelsPerInch;
  const shift = (shiftPixels - 0.5) * line;
  canvas.fillStyle = colour;
  for (let x = GRID_INCHES; x < widthInches; x += GRID_INCHES)
    canvas.fillRect(x + shift, 0, line, heightInches);
  for (let y = GRID_INCHES; y < heightInches; y += GRID_INCHES)
    canvas.fillRect(0, y + shift, widthInches, line);
}
