import type { Point } from '../../../src-core/geometry/point';
import { fill, type Pen, stroke, traceLine, traceOval, tracePolygon } from './pen';

/** A pennant whose pole stands on a pixel. It keeps its size at any zoom. */
export function paintFlag({ canvas, theme }: Pen, { x, y }: Point): void {
  const height = theme.remPixels;
  traceOval(canvas, x, y, 2.2);
  fill(canvas, theme.ink);
  traceLine(canvas, [
    { x, y },
    { x, y: y - height },
  ]);
  stroke(canvas, theme.ink, 1.5);
  tracePolygon(canvas, [
    { x, y: y - height },
    { x: x + height * 0.75, y: y - height * 0.72 },
    { x, y: y - height * 0.44 },
  ]);
  fill(canvas, theme.accent);
  stroke(canvas, theme.ink, 1.2);
}
