import { ORIGIN } from '../../../src-core/geometry/point';
import { toScreen } from '../viewport';
import { HALO, TONE_COLOURS } from './lines';
import { fill, inInches, type Pen, stroke, traceCross, traceLine, traceOnTable, traceOval } from './pen';
import type { Drawing, Obstruction } from '../drawing';

const SHADE = 'rgb(24 18 44 / 0.46)';

/** It cuts the light out of the shade, so it goes first on its layer. */
export function paintShade(pen: Pen, { light, table }: Drawing): void {
  if (!light) return;
  const { canvas } = pen;
  inInches(pen, ORIGIN, 0, () => {
    canvas.fillStyle = SHADE;
    canvas.fillRect(0, 0, table.widthInches, table.heightInches);
    canvas.globalCompositeOperation = 'destination-out';
    for (const outline of light) {
      traceLine(canvas, outline);
      fill(canvas, '#000');
    }
  });
}

/** Outlines the piece that blocks or covers, and marks where the line meets it. */
export function paintObstructions(pen: Pen, obstructions: readonly Obstruction[]): void {
  const { canvas, viewport, theme } = pen;
  for (const { outline, at, tone, stopsLine } of obstructions) {
    traceOnTable(pen, outline);
    stroke(canvas, HALO, 6);
    stroke(canvas, TONE_COLOURS[tone], 2.5);
    const spot = toScreen(viewport, at);
    traceOval(canvas, spot.x, spot.y, stopsLine ? 8 : 3.5);
    fill(canvas, TONE_COLOURS[tone]);
    stroke(canvas, theme.parchment, 1.5);
    if (!stopsLine) continue;
    traceCross(canvas, spot, 5);
    stroke(canvas, theme.parchment, 2);
  }
}
