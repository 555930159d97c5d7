import type { Base } from '../../../src-core/geometry/base';
import { type Canvas, fill, grainOf, stroke, traceLine, traceOval } from './pen';

const COATS = ['#7a4423', '#4a3122', '#a8703a', '#8b8580'];
const MANE = '#24170d';

/** Seen from above, in inches about the base's centre, with its head along x. */
export function paintHorse(canvas: Canvas, { lengthInches, widthInches }: Base, horseId: string): void {
  const coat = COATS[Math.floor(grainOf(horseId)() * COATS.length)] ?? MANE;
  const part = (colour: string, x: number, y: number, radiusX: number, radiusY: number): void => {
    traceOval(canvas, x * lengthInches, y * widthInches, radiusX * lengthInches, radiusY * widthInches);
    fill(canvas, colour);
  };
  part(MANE, -0.39, 0.02, 0.09, 0.06);
  part(coat, -0.2, 0, 0.16, 0.25);
  part(coat, -0.03, 0, 0.22, 0.23);
  part(coat, 0.2, 0, 0.15, 0.12);
  part(coat, 0.37, 0, 0.11, 0.1);
  for (const side of [-1, 1]) part(MANE, 0.29, side * 0.1, 0.03, 0.035);
  part(MANE, 0.19, 0, 0.12, 0.04);
  part('#f4ead3', 0.4, 0, 0.05, 0.025);
  part('#b5402f', -0.05, 0, 0.09, 0.25);
  part('#d9a55b', -0.05, 0, 0.07, 0.15);
}

export function paintSnake(canvas: Canvas, { widthInches }: Base): void {
  const coil = Array.from({ length: 40 }, (_, step) => {
    const [radians, radius] = [step * 0.27, widthInches * (0.34 - step * 0.0068)];
    return { x: Math.cos(radians) * radius, y: Math.sin(radians) * radius };
  });
  canvas.lineCap = 'round';
  traceLine(canvas, coil);
  stroke(canvas, '#33481a', widthInches * 0.12);
  canvas.lineCap = 'butt';
  stroke(canvas, '#d6c56a', widthInches * 0.05, [widthInches * 0.05, widthInches * 0.09]);
  traceOval(canvas, widthInches * 0.33, -widthInches * 0.06, widthInches * 0.09, widthInches * 0.13);
  fill(canvas, '#33481a');
}
