import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cornerFault, perspectiveOnto, project } from '../../../src-core/geometry/perspective';
import { distanceBetween } from '../../../src-core/geometry/point';
import {
  calibrateMap,
  calibratePhoto,
  looksSwapped,
  scaleAcross,
  straightenedSize,
} from '../../../src-core/pictures/calibration';
import { straighten } from '../../../src-core/pictures/straighten';

const TABLE = { widthInches: 48, heightInches: 36 };

/** Points from x, y, x, y… */
const points = (...numbers: number[]) =>
  numbers.flatMap((x, index) => (index % 2 ? [] : [{ x, y: numbers[index + 1] }]));
const blank = (width: number, height: number) => ({
  width,
  height,
  data: new Uint8ClampedArray(4 * width * height),
});
const greys = (width: number, levels: number[]) => ({
  width,
  height: levels.length / width,
  data: Uint8ClampedArray.from(levels.flatMap((level) => [level, level, level, 255])),
});
const levelsOf = ({ data }) => [...data].filter((_, index) => index % 4 === 0);

const TABLE_CORNERS = points(0, 0, 48, 0, 48, 36, 0, 36);

/** A phone's main camera, 4000 by 3000 pixels, aimed at the middle of the table. Angles are in radians. */
const camera =
  (pan: number, tilt: number, inchesAway: number) =>
  ({ x, y }) => {
    const across = (x - 24) * Math.cos(pan) - (y - 18) * Math.sin(pan);
    const toward = (x - 24) * Math.sin(pan) + (y - 18) * Math.cos(pan);
    const scale = 3000 / (inchesAway - toward * Math.sin(tilt));
    return { x: 2000 + across * scale, y: 1500 + toward * Math.cos(tilt) * scale };
  };

describe('a photo at an angle', () => {
  it('puts the middle of the table where the diagonals cross', () => {
    const middle = project(perspectiveOnto(points(100, 0, 200, 0, 300, 100, 0, 100)), { x: 0.5, y: 0.5 });
    expect(distanceBetween(middle, { x: 150, y: 25 })).toBeLessThan(1e-9);
  });

  it('finds any spot where a pinhole camera saw it, from any side of the table', () => {
    const hundredths = (min: number, max: number) =>
      fc.integer({ min: min * 100, max: max * 100 }).map((whole) => whole / 100);
    const shots = fc.record({
      pan: hundredths(-3, 3),
      tilt: hundredths(0, 1),
      inchesAway: hundredths(50, 120),
      x: hundredths(0, 48),
      y: hundredths(0, 36),
    });
    fc.assert(
      fc.property(shots, ({ pan, tilt, inchesAway, ...spot }) => {
        const seen = camera(pan, tilt, inchesAway);
        const corners = TABLE_CORNERS.map(seen);
        expect(cornerFault(corners)).toBeNull();
        const found = project(perspectiveOnto(corners), { x: spot.x / 48, y: spot.y / 36 });
        expect(distanceBetween(found, seen(spot))).toBeLessThan(1e-6);
      }),
      { seed: 7, numRuns: 200 },
    );
  });

  it.each([
    ['Two edges cross', [0, 0, 400, 0, 0, 300, 400, 300]],
    ['in a line', [0, 0, 200, 0, 400, 0, 0, 300]],
    ['in a line', [0, 0, 200, -3, 400, 0, 0, 300]],
    ['in a line', [0, 0, 100, 100, 200, 200, 300, 300]],
    ['same spot', [0, 0, 0, 0, 400, 300, 0, 300]],
    ['same spot', [5, 5, 5, 5, 5, 5, 5, 5]],
    ['inside the other three', [0, 0, 400, 0, 100, 100, 0, 300]],
    ['mirrored', [0, 0, 0, 300, 400, 300, 400, 0]],
  ])('says "%s" for the corners %j', (words, numbers) => {
    expect(calibratePhoto({ corners: points(...numbers), ...TABLE })).toEqual({
      objection: expect.stringContaining(words),
    });
  });

  it('objects to a size typed in feet', () => {
    expect(calibratePhoto({ corners: TABLE_CORNERS, widthInches: 4, heightInches: 3 }).objection).toContain(
      '4.0″ by 3.0″, but its sides must be 12″ to 240″',
    );
  });

  it.each([
    ['above', 0, 0],
    ['a long side', 0.1, 0.8],
    ['a short side', Math.PI / 2, 0.8],
    ['a corner', 0.8, 0.8],
  ])('notices swapped lengths from %s', (_, pan, tilt) => {
    const corners = TABLE_CORNERS.map(camera(pan, tilt, 70));
    const doubts = (widthInches, heightInches) =>
      looksSwapped({ width: 4000, height: 3000 }, { corners, widthInches, heightInches });
    expect([doubts(48, 36), doubts(36, 48), doubts(46, 48)]).toEqual([false, true, false]);
  });

  it('is as fine as its nearest edge, up to a limit', () => {
    const calibration = { corners: points(600, 0, 1800, 0, 2400, 800, 0, 800), ...TABLE };
    expect(straightenedSize(calibration, 4096)).toEqual({ width: 2400, height: 1800 });
    expect(straightenedSize(calibration, 1200)).toEqual({ width: 1200, height: 900 });
  });
});

describe('a flat map', () => {
  // 48″ by 36″ at 69.5 pixels per inch.
  const picture = { width: 3336, height: 2502 };

  it.each([
    ['a 10″ scale bar', points(100, 100, 795, 100), 10],
    ['a 6″ by 8″ diagonal', points(100, 100, 517, 656), 10],
    ['its whole width', scaleAcross(picture, 48).ends, 48],
  ])('has its far corner within 0.01″ at 69.5 pixels per inch, from %s', (_, ends, lengthInches) => {
    const { widthInches: x, heightInches: y } = calibrateMap(picture, {
      ends,
      lengthInches,
      quarterTurns: 0,
    });
    expect(distanceBetween({ x, y }, { x: 48, y: 36 })).toBeLessThan(0.01);
  });

  it('swaps its sides when turned a quarter', () => {
    expect(calibrateMap(picture, { ...scaleAcross(picture, 48), quarterTurns: 1 })).toEqual({
      corners: points(0, 2502, 0, 0, 3336, 0, 3336, 2502),
      widthInches: 36,
      heightInches: 48,
    });
  });

  it.each([
    ['too close', points(9, 9, 12, 9), 10],
    ['makes the table 480.0″ by 360.0″', points(0, 0, 695, 0), 100],
    ['makes the table 4.8″ by 3.6″', points(0, 0, 695, 0), 1],
  ])('says "%s"', (words, ends, lengthInches) => {
    expect(calibrateMap(picture, { ends, lengthInches, quarterTurns: 0 }).objection).toContain(words);
  });
});

describe('straightening', () => {
  const source = greys(3, [10, 20, 30, 40, 50, 60]);
  const straightened = (corners, width: number, height: number, whole = source) => {
    const target = blank(width, height);
    straighten(source, whole, corners, target);
    return levelsOf(target);
  };

  it('copies a square-on picture without shifting it', () => {
    expect(straightened(points(0, 0, 3, 0, 3, 2, 0, 2), 3, 2)).toEqual([10, 20, 30, 40, 50, 60]);
  });

  it('turns it so that the first corner is at the top left', () => {
    expect(straightened(points(0, 2, 0, 0, 3, 0, 3, 2), 2, 3)).toEqual([40, 10, 50, 20, 60, 30]);
  });

  it('blends between pixels', () => {
    expect(straightened(points(0, 0, 2, 0, 2, 2, 0, 2), 1, 1)).toEqual([30]);
  });

  it('leaves alone what the picture missed', () => {
    expect(straightened(points(1, 0, 4, 0, 4, 2, 1, 2), 3, 2)).toEqual([20, 30, 0, 50, 60, 0]);
  });

  it('reads a smaller copy by the corners of the whole', () => {
    const whole = { width: 30, height: 20 };
    expect(straightened(points(10, 0, 30, 0, 30, 20, 10, 20), 2, 2, whole)).toEqual([20, 30, 50, 60]);
  });
});
