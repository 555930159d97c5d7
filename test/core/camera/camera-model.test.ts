import { describe, expect, it } from 'vitest';
import { cameraModel } from '../../../src-core/camera/camera-model';
import { lensOf } from '../../../src-core/geometry/lens';
import { mapCorners } from '../../../src-core/geometry/perspective';
import { distanceBetween } from '../../../src-core/geometry/point';
import { FULL_HD, pinhole } from './pinhole';

const SPOTS = [
  { x: 2, y: 2 },
  { x: 24, y: 18 },
  { x: 45, y: 33 },
];
const SLIPS = [3, -2, -3, 2];

describe('a lens', () => {
  it('moves a pixel along its radius', () => {
    // Half-way to the corner: 1 − 0.4 × 0.25 = 0.9, so 180 and 135 from the middle become 200 and 150.
    const lens = lensOf({ width: 720, height: 540 }, 0.4);
    expect(distanceBetween(lens.unbent({ x: 540, y: 405 }), { x: 560, y: 420 })).toBeCloseTo(0);
    expect(distanceBetween(lens.bent({ x: 560, y: 420 }), { x: 540, y: 405 })).toBeCloseTo(0);
  });
});

describe('the camera model', () => {
  it('takes an overhead camera for a typical webcam', () => {
    // 26 pixels an inch; 70° across a diagonal of 2,203 pixels is a focal length of 1,570, so it is 60" up.
    const model = cameraModel(pinhole(0, 30, 780).setup, FULL_HD);
    expect(model.pixelsPerInch({ x: 5, y: 5 })).toBeCloseTo(26);
    expect(distanceBetween(model.eye, { x: 24, y: 18 })).toBeCloseTo(0);
    expect(Math.abs(model.eye.heightInches - 60)).toBeLessThan(1);
  });

  it.each([1100, 1500, 2200])('finds a camera at 45° with a focal length of %i', (focal) => {
    const inches = focal / 25;
    const { eye } = cameraModel(pinhole(45, inches, focal).setup, FULL_HD);
    expect(distanceBetween(eye, { x: 24, y: 18 + inches * Math.SQRT1_2 })).toBeLessThan(0.05 * inches);
    expect(Math.abs(eye.heightInches - inches * Math.SQRT1_2)).toBeLessThan(0.05 * inches);
  });

  it.each([0, 5, 20, 45, 60])(
    'gives the lean at %i°, with slipped corners and a cropped picture',
    (degrees) => {
      const { see, setup } = pinhole(degrees, 60, 1400);
      const corners = mapCorners(setup.corners, ({ x, y }, index) => ({
        x: x + (SLIPS[index] ?? 0),
        y: y - (SLIPS[3 - index] ?? 0),
      }));
      const model = cameraModel({ ...setup, corners }, { width: 1750, height: 1080 });
      for (const spot of SPOTS) {
        const [head, foot] = [model.toTable(see(spot, 1.3), 1.3), model.toTable(see(spot))];
        expect(distanceBetween(head, foot)).toBeLessThan(0.15);
      }
    },
  );

  it('goes there and back through a wide lens, at any height', () => {
    const { see, setup } = pinhole(45, 55, 1100);
    const lens = lensOf(FULL_HD, 0.25);
    const model = cameraModel(
      { ...setup, corners: mapCorners(setup.corners, lens.bent), bend: 0.25 },
      FULL_HD,
    );
    for (const spot of SPOTS) {
      expect(distanceBetween(model.toPixel(spot), lens.bent(see(spot)))).toBeCloseTo(0);
      expect(distanceBetween(model.toTable(model.toPixel(spot, 4), 4), spot)).toBeCloseTo(0);
    }
  });

  it('keeps up towards the camera when the corners run anticlockwise', () => {
    const { see, setup } = pinhole(45, 60, 1500);
    const [p, q, r, s] = setup.corners;
    const model = cameraModel({ ...setup, corners: [s, r, q, p] }, FULL_HD);
    expect(distanceBetween(model.toPixel({ x: 10, y: 30 }, 2), see({ x: 10, y: 6 }, 2))).toBeLessThan(1);
  });
});
