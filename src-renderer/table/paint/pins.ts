import { farthestPoint } from '../../../src-core/geometry/base';
import { type Point, stepToward } from '../../../src-core/geometry/point';
import type { Pins, Token } from '../drawing';
import { toScreen } from '../viewport';
import { paintRing } from './lines';
import { fill, type Pen, starPoints, stroke, traceOval, tracePolygon, traceSlab } from './pen';

export function paintPins(
  pen: Pen,
  { ringedIds, starredIds, boxedIds }: Pins,
  tokens: readonly Token[],
): void {
  const { canvas, viewport, theme } = pen;
  const size = theme.remPixels * 0.42;
  for (const { id, base } of tokens) {
    const pinAt = (degrees: number): Point =>
      stepToward(toScreen(viewport, farthestPoint(base, degrees)), degrees, size * 0.8);
    if (ringedIds.has(id)) paintRing(pen, base, { inches: 6 / viewport.pixelsPerInch, tone: 'attack' });
    if (starredIds.has(id)) {
      tracePolygon(canvas, starPoints(pinAt(-135), 5, size * 1.2, size * 0.55));
      fill(canvas, theme.parchment);
      stroke(canvas, theme.ink, 1.2);
    }
    if (boxedIds.has(id)) {
      const { x, y } = pinAt(45);
      traceSlab(canvas, x, y, size * 1.9, size * 1.5, 2);
      fill(canvas, theme.accent);
      stroke(canvas, theme.ink, 1.2);
      traceOval(canvas, x, y, size / 4);
      fill(canvas, theme.ink);
    }
  }
}
