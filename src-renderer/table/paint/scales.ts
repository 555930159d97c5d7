import { toInches, toUnits, UNIT_MARKS, type Units } from '../../../src-core/geometry/units';
import { chosenUnits } from '../../ui/units.svelte';
import type { TableSize } from '../viewport';
import type { Pen } from './pen';

export const SCALE_REMS = 1.6;

/** The distance between numbers, and between the ticks that divide them. */
const STEPS: Record<Units, [number, number][]> = {
  inches: [
    [1, 0.25],
    [2, 0.5],
    [3, 1],
    [6, 1],
    [12, 3],
    [24, 6],
    [48, 12],
  ],
  centimetres: [
    [1, 0.5],
    [2, 1],
    [5, 1],
    [10, 2],
    [20, 5],
    [50, 10],
    [100, 20],
  ],
};
const NUMBER_SPACING_REMS = 3.6;

function paintScale({ canvas, viewport, theme, size }: Pen, axis: 'x' | 'y', lengthInches: number): void {
  const { remPixels } = theme;
  const band = SCALE_REMS * remPixels;
  const units = chosenUnits();
  const pixelsPerUnit = toInches(1, units) * viewport.pixelsPerInch;
  const [numberStep, tickStep] = STEPS[units].find(
    ([step]) => step * pixelsPerUnit >= NUMBER_SPACING_REMS * remPixels,
  ) ?? [200, 50];
  for (let amount = 0; amount <= toUnits(lengthInches, units); amount += tickStep) {
    const along = viewport.origin[axis] + amount * pixelsPerUnit;
    if (along < band - 1 || along > (axis === 'x' ? size.width : size.height)) continue;
    const numbered = amount % numberStep === 0;
    const tick = band * (numbered ? 0.26 : 0.15);
    canvas.fillStyle = theme.softText;
    if (axis === 'x') canvas.fillRect(along - 0.5, band - tick, 1, tick);
    else canvas.fillRect(band - tick, along - 0.5, tick, 1);
    if (!numbered) continue;
    // The upright scale is too narrow for "cm".
    const text = axis === 'y' && units === 'centimetres' ? `${amount}` : `${amount}${UNIT_MARKS[units]}`;
    if (axis === 'x') canvas.fillText(text, along + 1, band * 0.42);
    else canvas.fillText(text, band * 0.38, along, band * 0.72);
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

/** The scales are scenery, which a drag does not repaint, so play keeps off them. */
export function clipClearOfScales({ canvas, theme, size }: Pen): void {
  const band = SCALE_REMS * theme.remPixels;
  canvas.beginPath();
  canvas.rect(band, band, size.width, size.height);
  canvas.clip();
}
