import { roundBase } from '../../../src-core/geometry/base';
import { bearingDegrees, distanceBetween, type Point, stepToward } from '../../../src-core/geometry/point';
import type { Trail } from '../../../src-core/table/trail-shapes';
import { toScreen } from '../viewport';
import { HALO, paintRing, TONE_COLOURS } from './lines';
import { fill, type Pen, starPoints, stroke, traceLine, traceOval, tracePolygon } from './pen';

/** A trail stops this far short of a centre, so that a base does not hide its end. */
const CLEAR_INCHES = 0.6;
const ARROWHEAD_PIXELS = 12;

function paintArrow({ canvas }: Pen, shaft: readonly Point[], tip: Point, colour: string): void {
  const back = bearingDegrees(tip, shaft.at(-1) ?? tip);
  traceLine(canvas, [...shaft, stepToward(tip, back, ARROWHEAD_PIXELS / 2)]);
  stroke(canvas, HALO, 6.5);
  stroke(canvas, colour, 3.5);
  tracePolygon(canvas, [tip, ...[-26, 26].map((spread) => stepToward(tip, back + spread, ARROWHEAD_PIXELS))]);
  stroke(canvas, HALO, 2.5);
  fill(canvas, colour);
}

function paintAttack({ canvas, theme }: Pen, from: Point, end: Point, drewBlood: boolean): void {
  traceLine(canvas, [from, end]);
  if (drewBlood) stroke(canvas, HALO, 3.5);
  stroke(canvas, theme.ink, drewBlood ? 1.6 : 1.2, drewBlood ? [] : [2, 4]);
  // The shooter may have moved on since.
  traceOval(canvas, from.x, from.y, 2.5);
  fill(canvas, theme.ink);
  if (!drewBlood) return;
  tracePolygon(canvas, starPoints(end, 8, 9, 4));
  fill(canvas, theme.accent);
  stroke(canvas, TONE_COLOURS.attack, 1.4);
}

/** A fall has no line: its grave and its label are painted with the others. */
export function paintTrail(pen: Pen, trail: Trail): void {
  if (trail.kind === 'fall') return;
  const via = (trail.kind === 'move' && trail.via) || [];
  const last = via.at(-1) ?? trail.from;
  const clearInches = Math.min(CLEAR_INCHES, distanceBetween(last, trail.to) / 2);
  const from = toScreen(pen.viewport, trail.from);
  const end = toScreen(pen.viewport, stepToward(trail.to, bearingDegrees(trail.to, last), clearInches));
  if (trail.kind === 'move')
    return paintArrow(
      pen,
      [from, ...via.map((spot) => toScreen(pen.viewport, spot))],
      end,
      pen.theme.sides[trail.colour],
    );
  if (trail.kind === 'blast')
    paintRing(pen, roundBase(trail.to, 0), { inches: trail.radiusInches, tone: 'attack' });
  paintAttack(pen, from, end, trail.kind === 'hit');
}
