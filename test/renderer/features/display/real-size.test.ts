import { expect, test } from 'vitest';
import {
  acrossDiagonal,
  isWellInView,
  viewCentre,
} from '../../../../src-renderer/features/display/real-size';

const table = { widthInches: 48, heightInches: 36 };
const view = { widthInches: 20, heightInches: 10 };

test('a screen of 1600 by 1200 pixels and 40″ has 50 pixels to an inch', () => {
  expect(acrossDiagonal({ width: 1600, height: 1200 }, 40)).toBe(50);
});

test('the view starts in the middle, and stops at the table’s edges', () => {
  expect(viewCentre(table, view, null)).toEqual({ x: 24, y: 18 });
  expect(viewCentre(table, view, { x: 0, y: 99 })).toEqual({ x: 10, y: 31 });
});

test('a side that fits the screen stays centred', () => {
  expect(viewCentre(table, { ...view, widthInches: 60 }, { x: 3, y: 7 })).toEqual({ x: 24, y: 7 });
});

test('a figure within 2″ of the screen’s edge is not well in view', () => {
  const centre = { x: 24, y: 18 };
  expect(isWellInView(view, centre, { x: 32, y: 21 })).toBe(true);
  expect(isWellInView(view, centre, { x: 32.1, y: 18 })).toBe(false);
  expect(isWellInView(view, centre, { x: 24, y: 14.9 })).toBe(false);
});
