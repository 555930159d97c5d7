import { type Base, isRound, outlineAround } from '../../../src-core/geometry/base';
import { bearingDegrees, type Point, stepToward } from '../../../src-core/geometry/point';
import { toScreen } from '../viewport';
import { fill, type Pen, stroke, traceLine, traceOval, tracePolygon } from './pen';
import type { Circle, Measure, Tone } from '../drawing';

export const TONE_COLOURS: Record<Tone, string> = {
  move: '#1c5f66',
  command: '#85560a',
  range: '#2a1d12',
  attack: '#9c2617',
  snake: '#3d5a1a',
  muted: '#6e6252',
};

export const HALO = 'rgb(255 248 228 / 0.6)';
const END_STOP_PIXELS = 6;

export function paintRing(
  { canvas, viewport }: Pen,
  base: Base,
  { inches, tone }: Pick<Circle, 'inches' | 'tone'>,
): void {
  const { x, y } = toScreen(viewport, base.centre);
  if (isRound(base)) traceOval(canvas, x, y, (base.widthInches / 2 + inches) * viewport.pixelsPerInch);
  else
    tracePolygon(
      canvas,
      outlineAround(base, inches).map((spot) => toScreen(viewport, spot)),
    );
  if (tone === 'move' || tone === 'command') fill(canvas, 'rgb(255 250 232 / 0.14)');
  if (tone === 'snake' || tone === 'attack') fill(canvas, `${TONE_COLOURS[tone]}22`);
  stroke(canvas, HALO, 3.5);
  stroke(canvas, TONE_COLOURS[tone], 1.6, tone === 'move' ? [] : [7, 5]);
}

export function paintSelectionBox({ canvas, viewport }: Pen, { from, to }: { from: Point; to: Point }): void {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  tracePolygon(
    canvas,
    corners.map((corner) => toScreen(viewport, corner)),
  );
  fill(canvas, `${TONE_COLOURS.move}22`);
  stroke(canvas, HALO, 3.5);
  stroke(canvas, TONE_COLOURS.move, 1.6, [7, 5]);
}

export function paintCorners({ canvas, viewport, theme }: Pen, corners: readonly Point[], tone: Tone): void {
  for (const { x, y } of corners.map((corner) => toScreen(viewport, corner))) {
    traceOval(canvas, x, y, 3.5);
    fill(canvas, theme.parchment);
    stroke(canvas, TONE_COLOURS[tone], 2);
  }
}

export function paintMeasure(pen: Pen, measure: Omit<Measure, 'label'>): void {
  const { canvas, viewport, theme } = pen;
  const corners = (measure.corners ?? []).map((corner) => toScreen(viewport, corner));
  const [from, to] = [toScreen(viewport, measure.from), toScreen(viewport, measure.to)];
  const colour = TONE_COLOURS[measure.tone];
  traceLine(canvas, [from, ...corners, to]);
  if (measure.style === 'link') {
    stroke(canvas, HALO, 4.5);
    stroke(canvas, colour, 2.2, measure.tone === 'muted' ? [3, 4] : []);
    return;
  }
  for (const [end, inward] of [
    [from, corners[0] ?? to],
    [to, corners.at(-1) ?? from],
  ] as const) {
    const across = bearingDegrees(end, inward) + 90;
    const [start, finish] = [
      stepToward(end, across, END_STOP_PIXELS),
      stepToward(end, across, -END_STOP_PIXELS),
    ];
    canvas.moveTo(start.x, start.y);
    canvas.lineTo(finish.x, finish.y);
  }
  stroke(canvas, colour, 4.5);
  stroke(canvas, measure.rulerId ? theme.parchment : theme.accent, 1.8);
  paintCorners(pen, measure.corners ?? [], measure.tone);
}
