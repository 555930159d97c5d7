import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  type Base,
  contactPoint,
  gapBetween,
  outlineAround,
  roundBase,
} from '../../../src-core/geometry/base';
import { formatInches } from '../../../src-core/geometry/inches';
import { distanceBetween, pathLength, stepToward, turned } from '../../../src-core/geometry/point';
import { contains } from '../../../src-core/geometry/polygon';
import { outlineOf } from '../../../src-core/table/terrain';
import { makePiece } from '../../../src-core/table/terrain-kinds';

const SEEDED = { seed: 7, numRuns: 100 };
const MILLIMETRE = 1 / 25.4;
const between = (min: number, max: number) =>
  fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
const spots = fc.record({ x: between(0, 48), y: between(0, 48) });
const ovals = fc.record({
  centre: spots,
  lengthInches: between(1, 4),
  widthInches: between(1, 2),
  facingDegrees: between(0, 360),
});
const bases = fc.oneof(
  ovals,
  fc.tuple(spots, between(1, 3)).map(([centre, inches]) => roundBase(centre, inches)),
);
const horseAt = (x: number, y: number, facingDegrees = 0): Base => ({
  centre: { x, y },
  lengthInches: 2,
  widthInches: 1,
  facingDegrees,
});

/** The nearest two of 1,000 points on each edge, found from the ellipse's own equation. */
function sampledGap(first: Base, second: Base): number {
  const edgeOf = ({ centre, lengthInches, widthInches, facingDegrees }: Base) =>
    Array.from({ length: 1000 }, (_, index) => {
      const angle = (index / 500) * Math.PI;
      const { x, y } = turned(
        { x: (lengthInches / 2) * Math.cos(angle), y: (widthInches / 2) * Math.sin(angle) },
        facingDegrees,
      );
      return { x: centre.x + x, y: centre.y + y };
    });
  const holds = ({ centre, lengthInches, widthInches, facingDegrees }: Base, spot) => {
    const { x, y } = turned({ x: spot.x - centre.x, y: spot.y - centre.y }, -facingDegrees);
    return Math.hypot(x / lengthInches, y / widthInches) <= 0.5;
  };
  const [ours, theirs] = [edgeOf(first), edgeOf(second)];
  if (ours.some((spot) => holds(second, spot)) || theirs.some((spot) => holds(first, spot))) return 0;
  let least = Infinity;
  for (const from of ours)
    for (const to of theirs) least = Math.min(least, (from.x - to.x) ** 2 + (from.y - to.y) ** 2);
  return Math.sqrt(least);
}

describe('the gap between bases', () => {
  it('reads 0.0″ for touching 25 mm and 40 mm bases at any bearing', () => {
    const small = roundBase({ x: 10, y: 10 }, 25 * MILLIMETRE);
    for (let degrees = 0; degrees < 360; degrees++) {
      const large = roundBase(stepToward(small.centre, degrees, 32.5 * MILLIMETRE), 40 * MILLIMETRE);
      expect(formatInches(gapBetween(small, large).inches)).toBe('0.0″');
    }
  });

  it('is zero for bases that overlap', () => {
    expect(gapBetween(roundBase({ x: 0, y: 0 }, 1), roundBase({ x: 0.3, y: 0 }, 1)).inches).toBe(0);
    expect(gapBetween(horseAt(0, 0), horseAt(0, 0, 90)).inches).toBe(0);
  });

  it('follows the facing of an oval', () => {
    const figure = roundBase({ x: 5, y: 0 }, 1);
    expect(gapBetween(horseAt(0, 0), figure).inches).toBeCloseTo(3.5);
    expect(gapBetween(horseAt(0, 0, 90), figure).inches).toBeCloseTo(4);
  });

  it('is the same from either end, for ovals too', () => {
    fc.assert(
      fc.property(ovals, ovals, (first, second) => {
        expect(gapBetween(first, second).inches).toBeCloseTo(gapBetween(second, first).inches, 6);
      }),
      SEEDED,
    );
  });

  it('is the length of the line drawn between the two edges', () => {
    fc.assert(
      fc.property(ovals, ovals, (first, second) => {
        const { inches, from, to } = gapBetween(first, second);
        fc.pre(inches > 0);
        expect(distanceBetween(from, to)).toBeCloseTo(inches, 4);
      }),
      SEEDED,
    );
  });

  it('is unchanged by moving and turning both bases', () => {
    fc.assert(
      fc.property(bases, bases, spots, between(0, 360), (first, second, shift, degrees) => {
        const carried = (base: Base): Base => {
          const { x, y } = turned(base.centre, degrees);
          return {
            ...base,
            centre: { x: x + shift.x, y: y + shift.y },
            facingDegrees: base.facingDegrees + degrees,
          };
        };
        expect(gapBetween(carried(first), carried(second)).inches).toBeCloseTo(
          gapBetween(first, second).inches,
          6,
        );
      }),
      SEEDED,
    );
  });

  it('agrees to 0.01″ with dense sampling of round and oval edges, near or far', () => {
    fc.assert(
      fc.property(
        bases,
        bases,
        between(0, 360),
        fc.oneof(between(0, 4), between(4, 60)),
        (first, other, degrees, inches) => {
          const second = { ...other, centre: stepToward(first.centre, degrees, inches) };
          expect(Math.abs(gapBetween(first, second).inches - sampledGap(first, second))).toBeLessThan(0.01);
        },
      ),
      SEEDED,
    );
  });

  it('closes where a charge stops', () => {
    expect(contactPoint(roundBase({ x: 6, y: 0 }, 1), horseAt(0, 0)).x).toBeCloseTo(1.5, 4);
  });
});

describe('a tape', () => {
  it('reads 5.0″ for a 3″ by 4″ offset anywhere', () => {
    fc.assert(
      fc.property(spots, ({ x, y }) => {
        expect(formatInches(distanceBetween({ x, y }, { x: x + 3, y: y + 4 }))).toBe('5.0″');
      }),
      SEEDED,
    );
  });

  it('reads 7.0″ along legs of 3″ and 4″', () => {
    expect(
      formatInches(
        pathLength([
          { x: 1, y: 1 },
          { x: 4, y: 1 },
          { x: 4, y: 5 },
        ]),
      ),
    ).toBe('7.0″');
  });
});

it('keeps a ring 6″ from an oval’s edge all the way round', () => {
  const horse = horseAt(10, 10, 30);
  const gaps = outlineAround(horse, 6).map((spot) => gapBetween(horse, roundBase(spot, 0)).inches);
  expect(Math.min(...gaps)).toBeCloseTo(6, 4);
  expect(Math.max(...gaps)).toBeCloseTo(6, 4);
});

it('follows the outline of a building turned 22.5 degrees', () => {
  const building = outlineOf(
    makePiece({
      id: 'jail',
      kind: 'building',
      centre: { x: 0, y: 0 },
      widthInches: 4,
      depthInches: 4,
      rotationDegrees: 22.5,
    }),
  );
  // A corner now lies 2.83″ out at 67.5 degrees, at (1.08, 2.61).
  expect(contains(building, { x: 1.05, y: 2.5 })).toBe(true);
  expect(contains(building, { x: 1.9, y: 1.9 })).toBe(false);
});
