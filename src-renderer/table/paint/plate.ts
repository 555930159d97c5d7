import { type Box, boxAround, centreOf, type Size } from '../../../src-core/geometry/box';
import type { Badge } from '../drawing';
import { paintBadge } from './badges';
import { fill, type Pen, stroke, type Theme, traceSlab } from './pen';
import { stamp } from './stamps';

/** A label of constant size on screen: a name, or a pill with a reading. */
export interface Plate {
  text: string;
  kind: 'name' | 'pill';
  background: string;
  colour: string;
  badges: readonly Badge[];
  /** A pill whose words stay the same from frame to frame, and so are worth a stamp. */
  isSteady?: boolean;
}

const REMS = {
  name: { font: 0.8, height: 1.1, padding: 0.3 },
  pill: { font: 0.84, height: 1.35, padding: 0.55 },
};
const BADGE_REMS = 0.95;

function takeFont({ canvas, theme }: Pen, { kind }: Plate): void {
  canvas.font = `700 ${REMS[kind].font * theme.remPixels}px ${theme.textFont}`;
}

/** Readings are ever new, so past this many the widths are all forgotten. */
const MOST_WIDTHS = 4000;
const textWidths = new WeakMap<Theme, Map<string, number>>();

/** Remembered, because most labels are the same from frame to frame. */
function textWidth(pen: Pen, plate: Plate): number {
  let widths = textWidths.get(pen.theme);
  if (!widths || widths.size > MOST_WIDTHS) textWidths.set(pen.theme, (widths = new Map()));
  const key = `${plate.kind} ${plate.text}`;
  const known = widths.get(key);
  if (known !== undefined) return known;
  takeFont(pen, plate);
  const { width } = pen.canvas.measureText(plate.text);
  widths.set(key, width);
  return width;
}

export function sizeOfPlate(pen: Pen, plate: Plate): Size {
  const { height, padding } = REMS[plate.kind];
  const extraRems = padding * 2 + plate.badges.length * BADGE_REMS;
  return {
    width: textWidth(pen, plate) + extraRems * pen.theme.remPixels,
    height: height * pen.theme.remPixels,
  };
}

function letterPlate(pen: Pen, plate: Plate, box: Box): void {
  const { canvas, theme } = pen;
  const { x, y } = centreOf(box);
  const badgePixels = BADGE_REMS * theme.remPixels;
  traceSlab(canvas, x, y, box.width - 1, box.height - 1, box.height / (plate.kind === 'pill' ? 2 : 4));
  fill(canvas, plate.background);
  stroke(canvas, plate.kind === 'pill' ? 'rgb(255 248 228 / 0.7)' : 'rgb(42 29 18 / 0.45)', 1);
  takeFont(pen, plate);
  canvas.fillStyle = plate.colour;
  canvas.fillText(plate.text, x - (plate.badges.length * badgePixels) / 2, y + 0.5);
  plate.badges.forEach((badge, index) => {
    const fromRight = 2 + (plate.badges.length - index - 0.5) * badgePixels;
    paintBadge(canvas, badge, { x: box.x + box.width - fromRight, y }, badgePixels - 1);
  });
}

export function paintPlate(pen: Pen, plate: Plate, box: Box): void {
  if (plate.kind === 'pill' && !plate.isSteady) return letterPlate(pen, plate, box);
  const key = `${plate.kind} ${plate.background} ${plate.colour} ${plate.badges.join()} ${plate.text}`;
  const paint = (carver: Pen): void => letterPlate(carver, plate, boxAround({ x: 0, y: 0 }, box));
  stamp(pen, { key, size: box, paint }, centreOf(box));
}
