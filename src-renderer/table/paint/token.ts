import type { Base } from '../../../src-core/geometry/base';
import { portraitPicture } from '../../services/portrait-pictures';
import { toScreen } from '../viewport';
import type { Token } from '../drawing';
import type { SideColour } from '../../../src-core/table/trail-shapes';
import { paintHorse, paintSnake } from './animals';
import { fill, FULL_TURN, inInches, letteringOn, type Pen, SHADOW, stroke, traceOval } from './pen';
import { stamp } from './stamps';

/** Each side's rim has its own number of notches, as poker chips do, so that colour is not the only sign. */
const RIM_NOTCHES: Record<SideColour, number> = { blue: 0, red: 8, green: 4, purple: 2, orange: 3, teal: 6 };
const SHADOW_INCHES = { x: 0.07, y: 0.09 };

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

function letterRank({ canvas, theme }: Pen, { rank, colour }: Chip, radius: number, x = 0, y = 0): void {
  const fontPixels = radius * (rank.length > 1 ? 1.2 : 1.4);
  canvas.font = `800 ${fontPixels}px ${theme.textFont}`;
  canvas.fillStyle = letteringOn(theme, theme.sides[colour]);
  canvas.fillText(rank, x, y + fontPixels * 0.05);
}

/** The rank goes to a small disc at the portrait's foot. */
function paintFace(pen: Pen, figure: Chip, radius: number, portrait: ImageBitmap): void {
  const { canvas, theme } = pen;
  const inner = radius * 0.68;
  canvas.save();
  traceOval(canvas, 0, 0, inner);
  canvas.clip();
  canvas.imageSmoothingQuality = 'high';
  canvas.drawImage(portrait, -inner, -inner, 2 * inner, 2 * inner);
  canvas.restore();
  const rankRadius = Math.min(radius * 0.52, theme.remPixels * 0.7);
  const offset = radius * 1.2 - rankRadius;
  traceOval(canvas, -offset, offset, rankRadius);
  fill(canvas, theme.sides[figure.colour]);
  stroke(canvas, theme.ink, 1);
  letterRank(pen, figure, rankRadius * 1.25, -offset, offset);
}

function letterChip(pen: Pen, figure: Chip, radius: number, portrait: ImageBitmap | undefined): void {
  const { canvas, theme } = pen;
  traceOval(canvas, 0, 0, radius);
  fill(canvas, theme.sides[figure.colour]);
  const notches = RIM_NOTCHES[figure.colour];
  // Beside a portrait the rim is thinner, which leaves a band of the side's colour.
  const [rim, rimWidth] = portrait ? [radius * 0.92, radius * 0.1] : [radius * 0.88, radius * 0.17];
  traceOval(canvas, 0, 0, rim);
  stroke(canvas, theme.parchment, rimWidth, notches ? [(FULL_TURN * rim) / notches / 2] : []);
  traceOval(canvas, 0, 0, radius);
  stroke(canvas, theme.ink, 1);
  if (portrait) paintFace(pen, figure, radius, portrait);
  else letterRank(pen, figure, radius);
}

function paintChip(pen: Pen, base: Base, figure: Chip): void {
  const { pixelsPerInch } = pen.viewport;
  const isOnFoot = figure.horseId === null;
  const radius = (figure.baseInches / 2) * pixelsPerInch * (isOnFoot ? 1 : 0.85);
  const portrait = figure.portrait ? portraitPicture(figure.portrait) : undefined;
  const across = 2 * (radius * (portrait ? 1.2 : 1) + SHADOW_INCHES.y * pixelsPerInch);
  const design = {
    key: `chip ${figure.colour} ${Math.round(radius * 4)} ${figure.rank} ${isOnFoot} ${portrait && figure.portrait}`,
    size: { width: across, height: across },
    paint(carver: Pen): void {
      traceOval(
        carver.canvas,
        SHADOW_INCHES.x * pixelsPerInch,
        SHADOW_INCHES.y * pixelsPerInch,
        radius + 0.5,
      );
      if (isOnFoot) fill(carver.canvas, SHADOW);
      letterChip(carver, figure, radius, portrait);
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
