import type { Base } from '../../../src-core/geometry/base';
import { toScreen } from '../viewport';
import type { Token } from '../drawing';
import type { SideColour } from '../../../src-core/table/trail-shapes';
import { paintHorse, paintSnake } from './animals';
import { fill, FULL_TURN, inInches, type Pen, SHADOW, stroke, traceOval } from './pen';
import { stamp } from './stamps';

/** Each side's rim has its own number of notches, as poker chips do, so that colour is not the only sign. */
const RIM_NOTCHES: Record<SideColour, number> = { blue: 0, red: 8, green: 4, purple: 2 };
const SHADOW_INCHES = { x: 0.07, y: 0.09 };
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
  const { pixelsPerInch } = pen.viewport;
  const isOnFoot = figure.horseId === null;
  const radius = (figure.baseInches / 2) * pixelsPerInch * (isOnFoot ? 1 : 0.85);
  const across = 2 * (radius + SHADOW_INCHES.y * pixelsPerInch);
  const design = {
    key: `chip ${figure.colour} ${Math.round(radius * 4)} ${figure.rank} ${isOnFoot}`,
    size: { width: across, height: across },
    paint(carver: Pen): void {
      traceOval(
        carver.canvas,
        SHADOW_INCHES.x * pixelsPerInch,
        SHADOW_INCHES.y * pixelsPerInch,
        radius + 0.5,
      );
      if (isOnFoot) fill(carver.canvas, SHADOW);
      letterChip(carver, figure, radius);
    },
  };
  stamp(pen, design, toScreen(pen.viewport, base.centre));
}

export function paintToken(pen: Pen, { id, kind, base, figure }: Token, opacity = 1): void {
  const { canvas, theme } = pen;
  canvas.globalAlpha = opacity;
  if (figure?.horseId !== null) {
    const centre = { x: base.centre.x + SHADOW_INCHES.x, y: base.centre.y + SHADOW_INCHES.y };
    traceBase(pen, { ...base, centre }, 0.5);
    fill(canvas, SHADOW);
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
