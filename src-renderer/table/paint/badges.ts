import type { Point } from '../../../src-core/geometry/point';
import type { Badge } from '../drawing';
import { type Canvas, fill, traceOval } from './pen';

/** Each glyph is an SVG path on a disc 20 units across. */
const BADGES: Record<Badge, { disc: string; glyph: string; path: string }> = {
  wounded: { disc: '#b3261e', glyph: '#fff', path: 'M0-8C3-3 5-1 5 2A5 5 0 0 1-5 2C-5-1-3-3 0-8Z' },
  shocked: { disc: '#f6d13f', glyph: '#2a1d12', path: 'M3-9-6 2H-1L-3 9 6-2H1Z' },
  hidden: {
    disc: '#44604a',
    glyph: '#fff',
    path: 'M-8 0Q0-10 8 0Q0 10-8 0ZM-2.8 0A2.8 2.8 0 0 0 2.8 0A2.8 2.8 0 0 0-2.8 0Z',
  },
  deputized: {
    disc: '#2f62a8',
    glyph: '#ffe08a',
    path: 'M0-8.5 2.3-3 8-2.6 3.6 1.2 5 7 0 3.8-5 7-3.6 1.2-8-2.6-2.3-3Z',
  },
  'off camera': {
    disc: '#6b4fa0',
    glyph: '#fff',
    path: 'M-7.5-4.5H2.5V-1.5L7.5-4.5V4.5L2.5 1.5V4.5H-7.5ZM-7.5-5.5 5.5 7.5 7.5 5.5-5.5-7.5Z',
  },
  jammed: {
    disc: '#3b3733',
    glyph: '#fff',
    path: 'M-4-6.5 0-2.5 4-6.5 6.5-4 2.5 0 6.5 4 4 6.5 0 2.5-4 6.5-6.5 4-2.5 0-6.5-4Z',
  },
};

export function paintBadge(canvas: Canvas, badge: Badge, centre: Point, diameterPixels: number): void {
  const { disc, glyph, path } = BADGES[badge];
  canvas.save();
  canvas.translate(centre.x, centre.y);
  canvas.scale(diameterPixels / 20, diameterPixels / 20);
  traceOval(canvas, 0, 0, 10);
  fill(canvas, disc);
  canvas.fillStyle = glyph;
  canvas.fill(new Path2D(path));
  canvas.restore();
}
