import { describe, expect, it } from 'vitest';
import {
  fitted,
  keptInView,
  MAX_PIXELS_PER_INCH,
  panned,
  toScreen,
  toTable,
  zoomedAbout,
} from '../../../src-renderer/table/viewport';
import { wheelReader } from '../../../src-renderer/table/wheel';

const table = { widthInches: 40, heightInches: 20 };
const room = { x: 20, y: 20, width: 800, height: 600 };
const viewport = { pixelsPerInch: 20, origin: { x: 20, y: 120 } };

describe('the viewport', () => {
  it('fits the whole table in the middle of the room', () => {
    expect(fitted(table, room)).toEqual(viewport);
  });

  it.each([0.25, 4])('keeps the spot under the pointer when zooming by %d', (factor) => {
    const zoomed = zoomedAbout(viewport, { x: 220, y: 220 }, factor);
    expect(toTable(zoomed, { x: 220, y: 220 })).toEqual({ x: 10, y: 5 });
    expect(toScreen(zoomed, { x: 13, y: 9 })).toEqual({ x: 220 + 60 * factor, y: 220 + 80 * factor });
  });

  it('does not drift once it can zoom no further', () => {
    const closest = zoomedAbout(viewport, { x: 220, y: 220 }, 1000);
    expect(closest.pixelsPerInch).toBe(MAX_PIXELS_PER_INCH);
    expect(zoomedAbout(closest, { x: 420, y: 20 }, 2)).toEqual(closest);
  });

  it('leaves a corner of the table in view however far it is panned', () => {
    expect(keptInView(panned(viewport, { x: 9000, y: -9000 }), table, room).origin).toEqual({
      x: 760,
      y: -320,
    });
  });
});

describe('scrolling', () => {
  const turn = (change: object) => ({
    deltaX: 0,
    deltaY: 0,
    deltaMode: 0,
    ctrlKey: false,
    timeStamp: 0,
    ...change,
  });

  it('pans with two fingers, even when they speed up', () => {
    const read = wheelReader();
    expect(read(turn({ deltaX: 2, deltaY: 5 }))).toEqual({ kind: 'pan', byPixels: { x: -2, y: -5 } });
    expect(read(turn({ deltaY: 120, timeStamp: 16 })).kind).toBe('pan');
    expect(read(turn({ deltaY: 120, timeStamp: 1000 })).kind).toBe('zoom');
  });

  it.each([{ deltaY: -120 }, { deltaY: -53 }, { deltaY: -4.000244140625 }, { deltaY: -3, deltaMode: 1 }])(
    'zooms in a step for a wheel’s notch of %o',
    (notch) => {
      expect(wheelReader()(turn(notch))).toEqual({ kind: 'zoom', factor: 1.2 });
    },
  );

  it('zooms smoothly with a pinch', () => {
    expect(wheelReader()(turn({ deltaY: -10, ctrlKey: true }))).toEqual({
      kind: 'zoom',
      factor: expect.closeTo(1.105),
    });
  });
});
