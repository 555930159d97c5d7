import type { Base } from '../../../src-core/geometry/base';
import { toScreen } from '../viewport';
import type { Token } from '../drawing';
import type { SideColour } from '../../../src-core/table/trail-shapes';
import { paintHorse, paintSnake } from './animals';
import { fill, FULL_TURN, inInches, type Pen, SHADOW, stroke, traceOval } from './pen';
import { stamp } from './stamps';

/** Each side's rim has its own number of notches, as poker chips do, so that colour is not the only sign. */
const RIM_NOTCHES: Record<SideColour, number> = { blue: 0, red: 8, green: 4, purple: 2 };
const SMALLEST_RANK_PIXELS = 6;

/** The base's edge, grown by some pixels. */
export function traceBase({ canvas, viewport }: Pen, base: Base, marginPixels = 0): void {
  const { x, y } = toScreen(viewport, base.centre);
  const radius = (inches: number): number =>
    Math.max(0, (inches / 2) * viewport.pixelsPerInch + marginPixels);
  canvas.beginPath();
  canvas.ellipse(
    x,
    y,
    radius(base.lengthInches),
    radius(base.widthInches),
    (base.facingDegrees * Math.PI) / 180,
    0,
    FULL_TURN,
  );
}

type Chip = NonNullable<Token['figure']>;

function letterChip({ canvas, theme }: Pen, figure: Chip, radius: number): void {
  traceOval(canvas, 0, 0, radius);
  fill(canvas, theme.sides[figure.colour]);
  const notches = RIM_NOTCHES[figure.colour];
  traceOval(canvas, 0, 0, radius * 0.88);
  stroke(canvas, theme.parchment, radius * 0.17, notches ? [(FULL_TURN * radius * 0.88) / notches / 2] : []);
  traceOval(canvas, 0, 0, radius);
  stroke(canvas, theme.ink, 1);
  const fontPixels = radius * (figure.rank.length > 1 ? 1.15 : 1.4);
  if (fontPixels < SMALLEST_RANK_PIXELS) return;
  canvas.font = `800 ${fontPixels}px ${theme.textFont}`;
  canvas.fillStyle = '#fff';
  canvas.fillText(figure.rank, 0, fontPixels * 0.05);
}

function paintChip(pen: Pen, base: Base, figure: Chip): void {
  const radius = (figure.baseInches / 2) * pen.viewport.pixelsPerInch * (figure.horseId === null ? 1 : 0.85);
  const design = {
    key: `chip ${figure.colour} ${Math.round(radius * 4)} ${figure.rank}`,
    size: { width: 2 * radius, height: 2 * radius },
    paint: (carver: Pen): void => letterChip(carver, figure, radius),
  };
  stamp(pen, design, toScreen(pen.viewport, base.centre));
}

export function paintToken(pen: Pen, { id, kind, base, figure }: Token, opacity = 1): void {
  const { canvas, theme } = pen;
  canvas.globalAlpha = opacity;
  traceBase(pen, { ...base, centre: { x: base.centre.x + 0.07, y: base.centre.y + 0.09 } }, 0.5);
  fill(canvas, SHADOW);
  if (figure?.horseId !== null) {
    traceBase(pen, base);
    fill(canvas, kind === 'snake' ? '#dfe6b2' : '#efe0ba');
    stroke(canvas, figure ? theme.sides[figure.colour] : '#5b4a3a', figure ? 2 : 1);
    inInches(pen, base.centre, base.facingDegrees, () =>
      kind === 'snake' ? paintSnake(canvas, base) : paintHorse(canvas, base, figure?.horseId ?? id),
    );
  }
  if (figure) paintChip(pen, base, figure);
  canvas.globalAlpha = 1;
}
