import { type Point, stepToward } from '../../../src-core/geometry/point';
import { legsOf, type Segment } from '../../../src-core/geometry/polygon';
import { toScreen } from '../viewport';
import { HALO, paintCorners, paintMeasure, TONE_COLOURS } from './lines';
import { fill, type Pen, stroke, traceCross, traceOnTable, traceOval, tracePolygon } from './pen';
import type { Attempt } from '../drawing';

const DIFFICULT = '#f0a81c';
const MARK_PIXELS = 8;

function paintBarrier({ canvas }: Pen, at: Point): void {
  traceOval(canvas, at.x, at.y, MARK_PIXELS);
  fill(canvas, TONE_COLOURS.attack);
  stroke(canvas, '#fff', 1.5);
  traceCross(canvas, at, MARK_PIXELS * 0.55);
  stroke(canvas, '#fff', 2);
}

function paintClimb({ canvas, theme }: Pen, at: Point, isUp: boolean): void {
  const tipDegrees = isUp ? -90 : 90;
  tracePolygon(
    canvas,
    [0, 120, 240].map((turn) => stepToward(at, tipDegrees + turn, MARK_PIXELS)),
  );
  fill(canvas, theme.parchment);
  stroke(canvas, theme.ink, 1.5);
}

/** The way that is being tried: its legs, difficult stretches, climbs and whatever it should not cross. */
export function paintRoute(pen: Pen, { route, tone }: Attempt): void {
  if (!route) return;
  const { points, difficult = [], climbs = [], barriers = [] } = route;
  const shown = (spot: Point): Point => toScreen(pen.viewport, spot);
  for (const line of difficult) {
    traceOnTable(pen, line);
    stroke(pen.canvas, DIFFICULT, 11);
    stroke(pen.canvas, pen.theme.ink, 11, [1.5, 4]);
  }
  for (const [from, to] of legsOf(points)) paintMeasure(pen, { from, to, tone, style: 'link' });
  paintCorners(pen, points.slice(1, -1), tone);
  for (const { at, riseInches } of climbs) paintClimb(pen, shown(at), riseInches > 0);
  for (const { at } of barriers) paintBarrier(pen, shown(at));
}

/** The door that a click would open or shut. */
export function paintPointedDoor(pen: Pen, segment: Segment): void {
  traceOnTable(pen, segment);
  stroke(pen.canvas, HALO, 13);
  stroke(pen.canvas, pen.theme.accent, 5);
}
