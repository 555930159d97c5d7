import type { TableSize } from '../camera';
import type { Pen } from './pen';

export const SCALE_REMS = 1.6;

/** Inches between numbers, and between the ticks that divide them. */
const STEPS = [
  [1, 0.25],
  [2, 0.5],
  [3, 1],
  [6, 1],
  [12, 3],
  [24, 6],
  [48, 12],
] as const;
const NUMBER_SPACING_REMS = 3.6;

function paintScale({ canvas, camera, theme, size }: Pen, axis: 'x' | 'y', lengthInches: number): void {
  const { remPixels } = theme;
  const band = SCALE_REMS * remPixels;
  const [numberInches, tickInches] = STEPS.find(
    ([inches]) => inches * camera.pixelsPerInch >= NUMBER_SPACING_REMS * remPixels,
  ) ?? [96, 24];
  for (let inches = 0; inches <= lengthInches; inches += tickInches) {
    const along = camera.origin[axis] + inches * camera.pixelsPerInch;
    if (along < band - 1 || along > (axis === 'x' ? size.width : size.height)) continue;
    const numbered = inches % numberInches === 0;
    const tick = band * (numbered ? 0.26 : 0.15);
    canvas.fillStyle = numbered ? theme.parchment : theme.softText;
    if (axis === 'x') canvas.fillRect(along - 0.5, band - tick, 1, tick);
    else canvas.fillRect(band - tick, along - 0.5, tick, 1);
    if (!numbered) continue;
    canvas.fillStyle = theme.softText;
    if (axis === 'x') canvas.fillText(`${inches}″`, along + 1, band * 0.42);
    else canvas.fillText(`${inches}″`, band * 0.38, along, band * 0.72);
  }
}

export function paintScales(pen: Pen, table: TableSize): void {
  const { canvas, theme, size } = pen;
  const band = SCALE_REMS * theme.remPixels;
  canvas.fillStyle = theme.surround;
  canvas.fillRect(0, 0, size.width, band);
  canvas.fillRect(0, 0, band, size.height);
  canvas.font = `600 ${0.72 * theme.remPixels}px ${theme.textFont}`;
  paintScale(pen, 'x', table.widthInches);
  paintScale(pen, 'y', table.heightInches);
}
