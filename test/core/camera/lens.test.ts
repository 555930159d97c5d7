import { expect, it } from 'vitest';
import { cameraAdvice } from '../../../src-core/camera/camera-advice';
import { bendThrough, bowOf } from '../../../src-core/geometry/lens';
import { estimateBend } from '../../../src-core/pictures/estimate-bend';
import { FULL_HD, pinhole } from './pinhole';

const FRAME = { width: 800, height: 600 };
// With a bend of 0.25, the corners at r = 0.8 have a divisor of 0.84, so the top edge belongs 240 / 0.84 above the middle.
const CORNERS = [
  { x: 80, y: 60 },
  { x: 720, y: 60 },
  { x: 720, y: 540 },
  { x: 80, y: 540 },
] as const;

function photo(bend: number, tableLevel: number) {
  const data = new Uint8ClampedArray(800 * 600 * 4).map((_, at) => {
    const [x, y] = [((at >> 2) % 800) - 399.5, Math.floor(at / 3200) - 299.5];
    const scale = (1 - bend * 0.64) / (1 - (bend * (x * x + y * y)) / 250_000);
    return Math.abs(x * scale) < 320 && Math.abs(y * scale) < 240 ? tableLevel : 60;
  });
  return { ...FRAME, data };
}

it('bows an edge, and finds the bend again from its middle', () => {
  // 265.6 / (1 − 0.25 × 0.5312²) is 240 / 0.84.
  expect(bowOf(FRAME, 0.25, [CORNERS[0], CORNERS[1]], 0.5)).toBeCloseTo(25.6, 1);
  expect(bendThrough(FRAME, [CORNERS[0], CORNERS[1]], { x: 400, y: 34.4 })).toBeCloseTo(0.25, 2);
});

it.each([0, 0.25, -0.08])('finds a bend of %d from the edges', (bend) => {
  expect(Math.abs((estimateBend(photo(bend, 160), CORNERS) ?? NaN) - bend)).toBeLessThan(0.015);
});

it('finds no bend where no edge shows', () => {
  expect(estimateBend(photo(0.25, 60), CORNERS)).toBeNull();
});

it.each([
  [45, 60, 1400, []],
  [72, 60, 1400, ['too-low']],
  [0, 200, 1400, ['too-coarse']],
  [0, 30, 1400, ['cut-off']],
])('judges a camera at %i° and %i inches', (degrees, inches, focal, faults) => {
  expect(cameraAdvice(pinhole(degrees, inches, focal).setup, FULL_HD).map(({ fault }) => fault)).toEqual(
    faults,
  );
});
