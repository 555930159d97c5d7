import fc from 'fast-check';
import { expect, test } from 'vitest';
import { barriersOn } from '../../../src-core/games/skedaddle/rules/line-of-sight';
import { quickGunfight } from '../../../src-core/games/skedaddle/turn/setup';
import { gapBetween, gapInches, haveNoGap } from '../../../src-core/geometry/base';
import { recentSight } from '../../../src-core/table/recent-sights';
import { sightFrom } from '../../../src-core/table/sight';
import { houseRules } from '../games/skedaddle/scene';

/** Few values of each, so that questions repeat or differ in only one. */
const baseAmong = (...places: number[]) =>
  fc.record({
    centre: fc.record({ x: fc.constantFrom(...places), y: fc.constantFrom(...places) }),
    lengthInches: fc.constantFrom(1, 2),
    widthInches: fc.constant(1),
    facingDegrees: fc.constantFrom(0, 60),
  });

test('a remembered sight is the one that would be worked out afresh', () => {
  const barriers = barriersOn(quickGunfight(houseRules, 'sights'));
  const stance = fc
    .tuple(baseAmong(10, 24), fc.constantFrom(0, 3))
    .map(([base, elevationInches]) => ({ id: '', base, elevationInches, eyeInches: elevationInches + 1.2 }));
  const isSame = fc.property(stance, stance, (looker, target) => {
    expect(recentSight(barriers, looker, target)).toEqual(sightFrom(barriers, looker, target, []));
  });
  fc.assert(isSame, { seed: 1, numRuns: 400 });
});

test('the quick measures of a gap agree with the full one', () => {
  const base = baseAmong(0, 0.6, 1, 1.5, 2.5);
  const isSame = fc.property(base, base, (first, second) => {
    const { inches } = gapBetween(first, second);
    expect(gapInches(first, second)).toBeCloseTo(inches, 10);
    expect(haveNoGap(first, second)).toBe(inches === 0);
  });
  fc.assert(isSame, { seed: 1, numRuns: 400 });
});
