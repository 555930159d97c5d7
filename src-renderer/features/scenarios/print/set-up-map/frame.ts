import { type Content, html, type Html } from '../../../../../src-core/print/pages/html';
import { type Point, pointAlong } from '../../../../../src-core/geometry/point';
import { toInches, type Units } from '../../../../../src-core/geometry/units';
import { type Sheet, text } from './sheet';

/** Room round the table for its scales and overall sizes. */
export const FRAME_POINTS = 27;

const GRID_STEPS: Record<Units, readonly number[]> = { inches: [6, 12, 24], centimetres: [10, 20, 50] };
const LEAST_GRID_POINTS = 28;

/** In the sheet's units. */
export function gridStep({ units, pointsPerInch }: Sheet): number {
  const steps = GRID_STEPS[units];
  return (
    steps.find((step) => toInches(step, units) * pointsPerInch >= LEAST_GRID_POINTS) ?? Math.max(...steps)
  );
}

function gridLines(sheet: Sheet, lengthPoints: number): { reading: string; at: number }[] {
  const step = gridStep(sheet);
  const points = toInches(step, sheet.units) * sheet.pointsPerInch;
  return Array.from({ length: Math.floor(lengthPoints / points + 1e-6) + 1 }, (_, index) => ({
    reading: String(index * step),
    at: index * points,
  }));
}

export function grid(sheet: Sheet): Html {
  const { width, height } = sheet;
  const upright = gridLines(sheet, width).map(({ at }) => `M${at} 0V${height}`);
  const level = gridLines(sheet, height).map(({ at }) => `M0 ${at}H${width}`);
  return html`<path class="grid" d="${upright}${level}" />`;
}

/** A dimension line between two spots on the paper. */
export function arrow(from: Point, to: Point): Html {
  return html`<path class="arrow" d="M${from.x} ${from.y} ${to.x} ${to.y}" />`;
}

function overall(from: Point, to: Point, words: string, degrees: number): Content {
  return [arrow(from, to), text('overall halo', pointAlong(from, to, 0.5), words, degrees)];
}

/** Scales along the north and west edges, and the table's size along the other two. */
export function frame(sheet: Sheet): Content {
  const { width, height, table } = sheet;
  const [right, below] = [width + 9, height + 9];
  return [
    html`<marker
      id="head"
      viewBox="0 0 8 6"
      refX="8"
      refY="3"
      markerWidth="9"
      markerHeight="7"
      orient="auto-start-reverse"
      ><path d="M0 0 8 3 0 6z"
    /></marker>`,
    html`<rect class="rim" width="${width}" height="${height}" />`,
    gridLines(sheet, width).map(({ reading, at }) => text('scale', { x: at, y: -7 }, reading)),
    gridLines(sheet, height).map(({ reading, at }) => text('scale', { x: -9, y: at }, reading)),
    overall({ x: 0, y: below }, { x: width, y: below }, sheet.length(table.widthInches), 0),
    overall({ x: right, y: 0 }, { x: right, y: height }, sheet.length(table.heightInches), 90),
    text('compass', { x: width / 2, y: -20 }, 'NORTH'),
    text('compass', { x: width / 2, y: height + 21 }, 'SOUTH'),
    text('compass', { x: -22, y: height / 2 }, 'WEST', -90),
    text('compass', { x: width + 22, y: height / 2 }, 'EAST', 90),
  ];
}

export const FRAME_CSS = `
.grid { fill: none; stroke: var(--ink); stroke-opacity: 0.2; stroke-width: 0.35; }
.rim { fill: none; stroke: var(--ink); stroke-width: 1.2; }
.arrow { fill: none; stroke: var(--ink-red); stroke-width: 0.5; marker-start: url(#head); marker-end: url(#head); }
#head { fill: var(--ink-red); }
.scale { font-size: 7.5px; fill: var(--ink-soft); }
.compass { font-size: 7.5px; font-weight: 700; fill: var(--ink-soft); }
.overall { font-size: 10px; font-weight: 700; fill: var(--ink-red); }`;
