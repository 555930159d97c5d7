import seedrandom from 'seedrandom';
import { type Point, stepToward } from '../../../src-core/geometry/point';
import { type Viewport, toScreen } from '../viewport';
import type { Box, Size } from '../../../src-core/geometry/box';
import type { SideColour } from '../../../src-core/table/trail-shapes';

export type Canvas = CanvasRenderingContext2D;

/** The page's theme, which a canvas cannot take from CSS by itself. */
export interface Theme {
  pixelRatio: number;
  remPixels: number;
  textFont: string;
  displayFont: string;
  ink: string;
  parchment: string;
  accent: string;
  surround: string;
  softText: string;
  sides: Record<SideColour, string>;
}

/** What a painter needs. The canvas starts in CSS pixels, with its text centred. */
export interface Pen {
  canvas: Canvas;
  viewport: Viewport;
  theme: Theme;
  size: Size;
  /** The part of the view where labels may go. */
  room: Box;
}

export const FULL_TURN = Math.PI * 2;
export const SHADOW = 'rgb(52 30 10 / 0.3)';

export function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): string => style.getPropertyValue(`--${name}`);
  return {
    pixelRatio: devicePixelRatio,
    remPixels: parseFloat(style.fontSize),
    textFont: read('font-text'),
    displayFont: read('font-display'),
    ink: read('ink'),
    parchment: read('parchment'),
    accent: read('accent'),
    surround: read('ground-deep'),
    softText: read('text-soft'),
    sides: {
      blue: read('side-blue'),
      red: read('side-red'),
      green: read('side-green'),
      purple: read('side-purple'),
      orange: read('side-orange'),
      teal: read('side-teal'),
    },
  };
}

/** What can be read on a side's colour. Orange and teal are pale. */
export function letteringOn({ ink, sides }: Pen['theme'], background: string): string {
  return background === sides.orange || background === sides.teal ? ink : '#fff';
}

export function readyCanvas(canvas: Canvas): void {
  canvas.lineJoin = 'round';
  canvas.textAlign = 'center';
  canvas.textBaseline = 'middle';
}

/** Paints in inches, about a spot on the table and turned to a facing. */
export function inInches({ canvas, viewport }: Pen, spot: Point, degrees: number, paint: () => void): void {
  const { x, y } = toScreen(viewport, spot);
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate((degrees * Math.PI) / 180);
  canvas.scale(viewport.pixelsPerInch, viewport.pixelsPerInch);
  paint();
  canvas.restore();
}

export function traceOval(canvas: Canvas, x: number, y: number, radiusX: number, radiusY = radiusX): void {
  canvas.beginPath();
  canvas.ellipse(x, y, Math.max(0, radiusX), Math.max(0, radiusY), 0, 0, FULL_TURN);
}

/** A rectangle about its centre. */
export function traceSlab(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  depth: number,
  corner = 0,
): void {
  canvas.beginPath();
  canvas.roundRect(x - width / 2, y - depth / 2, width, depth, corner);
}

export function traceLine(canvas: Canvas, points: readonly Point[]): void {
  canvas.beginPath();
  for (const { x, y } of points) canvas.lineTo(x, y);
}

export function tracePolygon(canvas: Canvas, points: readonly Point[]): void {
  traceLine(canvas, points);
  canvas.closePath();
}

/** The same line, given in inches on the table. */
export function traceOnTable({ canvas, viewport }: Pen, spots: readonly Point[]): void {
  traceLine(
    canvas,
    spots.map((spot) => toScreen(viewport, spot)),
  );
}

/** With a tip at the top. */
export function starPoints(centre: Point, tips: number, outer: number, inner: number): Point[] {
  return Array.from({ length: tips * 2 }, (_, index) =>
    stepToward(centre, (180 * index) / tips - 90, index % 2 ? inner : outer),
  );
}

export function traceCross(canvas: Canvas, { x, y }: Point, arm: number): void {
  const reach = arm * Math.SQRT1_2;
  canvas.beginPath();
  for (const lean of [-reach, reach]) {
    canvas.moveTo(x - reach, y - lean);
    canvas.lineTo(x + reach, y + lean);
  }
}

export function fill(canvas: Canvas, colour: string | CanvasGradient): void {
  canvas.fillStyle = colour;
  canvas.fill();
}

export function stroke(canvas: Canvas, colour: string, width: number, dashes: number[] = []): void {
  canvas.strokeStyle = colour;
  canvas.lineWidth = width;
  canvas.setLineDash(dashes);
  canvas.stroke();
}

/** The same uneven run of numbers from 0 to 1 for the same name, so that scenery never shifts between paints. */
export function grainOf(name: string): () => number {
  return seedrandom.alea(name);
}
