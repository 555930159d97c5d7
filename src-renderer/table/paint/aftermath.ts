import { ORIGIN, type Point } from '../../../src-core/geometry/point';
import { toScreen } from '../viewport';
import { paintFlag } from './flag';
import { fill, inInches, type Pen, starPoints, stroke, traceLine, traceOval, tracePolygon } from './pen';
import type { Aftermath } from '../drawing';

function paintGrave(pen: Pen, spot: Point, colour: string): void {
  const { canvas } = pen;
  inInches(pen, spot, 0, () => {
    canvas.globalAlpha = 0.55;
    traceOval(canvas, 0, 0, 0.48);
    fill(canvas, 'rgb(60 40 20 / 0.22)');
    traceLine(canvas, [
      { x: 0, y: -0.34 },
      { x: 0, y: 0.34 },
    ]);
    canvas.moveTo(-0.22, -0.1);
    canvas.lineTo(0.22, -0.1);
    stroke(canvas, colour, 0.13);
  });
}

function paintCrater(pen: Pen, centre: Point, radius: number): void {
  const { canvas } = pen;
  inInches(pen, centre, 0, () => {
    const soot = canvas.createRadialGradient(0, 0, 0, 0, 0, radius);
    soot.addColorStop(0, 'rgb(40 22 10 / 0.6)');
    soot.addColorStop(1, 'rgb(200 90 30 / 0.15)');
    traceOval(canvas, 0, 0, radius);
    fill(canvas, soot);
    stroke(canvas, 'rgb(156 38 23 / 0.7)', 0.07, [0.2, 0.15]);
    tracePolygon(canvas, starPoints(ORIGIN, 11, radius * 0.7, radius * 0.3));
    fill(canvas, 'rgb(40 22 10 / 0.28)');
  });
}

/** The marks that the fight has left on the ground: the last blast, the dead, dust under each close combat, and flags. */
export function paintAftermath(pen: Pen, { crater, graves, dustClouds, flags }: Aftermath): void {
  if (crater) paintCrater(pen, crater.centre, crater.radiusInches);
  for (const { at, colour } of graves) paintGrave(pen, at, pen.theme.sides[colour]);
  for (const at of dustClouds) {
    inInches(pen, at, 0, () => {
      tracePolygon(pen.canvas, starPoints(ORIGIN, 12, 1.55, 1.05));
      fill(pen.canvas, 'rgb(255 214 130 / 0.8)');
      stroke(pen.canvas, '#9c2617', 0.08);
    });
  }
  for (const at of flags) paintFlag(pen, toScreen(pen.viewport, at));
}
