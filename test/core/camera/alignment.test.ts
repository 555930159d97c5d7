import { describe, expect, it } from 'vitest';
import { findCorners, fingerprintOf } from '../../../src-core/camera/fingerprint';
import type { Corners } from '../../../src-core/geometry/perspective';
import { distanceBetween } from '../../../src-core/geometry/point';
import { expectOneMove, following, sightingsIn, THERE } from './flat-following';
import { cornersAt, flatCamera, type Scene, SETUP } from './flat-scene';

const gapBetween = (one: Corners | null | undefined, other: Corners) =>
  Math.max(...other.map((corner, index) => distanceBetween(corner, one![index])));

describe('bumps', () => {
  it('finds the corners again, and a move made meanwhile', () => {
    const shift = { x: 3.4, y: -2.3 };
    const reports = following().film({ shift, red: THERE }, 4);
    expectOneMove(reports, 'red', THERE);
    expect(gapBetween(reports.find(({ corners }) => corners)?.corners, cornersAt(shift))).toBeLessThan(0.3);
  });

  it('does not drift', () => {
    const { still } = following();
    for (let bump = 1; bump <= 5; bump++)
      expect(still({ shift: { x: 4 * Math.sin(bump * 2), y: 0.55 * bump } }).sighting).toBeUndefined();
    expect(gapBetween(still({}).corners, cornersAt())).toBeLessThan(0.2);
  });

  it('is not fooled by a still that is shifted by one repeat of a chequered board', () => {
    const shift = { x: 20, y: 20 };
    const report = following({ mat: 'chequered' }).still({ shift, red: THERE });
    expect(gapBetween(report.corners, cornersAt(shift))).toBeLessThan(0.5);
    expectOneMove([report], 'red', THERE);
  });

  it.each<[string, Scene]>([
    ['a large bump', { shift: { x: 35, y: 20 } }],
    ['a covered lens', { light: () => [0, 0, 0] }],
  ])('is lost after %s, until the view returns', (_, scene) => {
    const { film } = following();
    const away = film(scene, 7);
    expect(sightingsIn(away)).toEqual([]);
    expect(away.at(-1)).toEqual({ state: 'lost' });
    const back = film({ red: THERE }, 7);
    expectOneMove(back, 'red', THERE);
    expect(back.at(-1)).toEqual({ state: 'watching' });
  });

  it('is lost in a frame of another size', () => {
    expect(following().tracker.see({ width: 2, height: 2, data: new Uint8ClampedArray(16) })).toEqual({
      state: 'lost',
    });
  });
});

describe('a remembered calibration', () => {
  const shoot = flatCamera();
  const fingerprint = fingerprintOf(SETUP, shoot());

  it('holds on another evening, in other light and with the figures moved', () => {
    expect(findCorners(SETUP, fingerprint, shoot({ red: THERE, light: () => [0.7, 0.6, 0.5] }))).toBe(
      SETUP.corners,
    );
  });

  it('follows a camera that has shifted', () => {
    const shift = { x: -14, y: 9.5 };
    expect(gapBetween(findCorners(SETUP, fingerprint, shoot({ shift })), cornersAt(shift))).toBeLessThan(1);
  });

  it('does not fit another table, and a damaged one fits none', () => {
    expect(findCorners(SETUP, fingerprint, shoot({ mat: 'chequered' }))).toBeNull();
    for (const damaged of ['', '[]', '[[[1,2,"z"]]]'])
      expect(findCorners(SETUP, damaged, shoot())).toBeNull();
  });
});
