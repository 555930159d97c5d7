import { describe, expect, it } from 'vitest';
import { findCorners, fingerprintOf } from '../../../src-core/camera/fingerprint';
import { type Report, Tracker } from '../../../src-core/camera/tracker';
import type { Corners } from '../../../src-core/geometry/perspective';
import { distanceBetween, type Point } from '../../../src-core/geometry/point';
import { BLUE, cornersAt, flatCamera, RED, type Scene, SETUP } from './flat-scene';

const THERE = { x: 7, y: 3 };

function following(start: Scene = {}) {
  const shoot = flatCamera();
  const pieces = Object.entries({ red: RED, blue: BLUE }).map(([id, position]) => ({
    id,
    position,
    baseInches: 1,
    heightInches: 0.1,
  }));
  const tracker = new Tracker(SETUP, shoot(start), { pieces });
  return {
    tracker,
    still: (scene: Scene) => tracker.seeStill(shoot({ ...start, ...scene })),
    film(scene: Scene, frames = 1) {
      const takes = Array.from({ length: Math.min(2, frames) }, () => shoot({ ...start, ...scene }));
      return Array.from({ length: frames }, (_, frame) => tracker.see(takes[frame % 2]));
    },
  };
}

const sightingsIn = (reports: Report[]) => reports.flatMap(({ sighting }) => sighting ?? []);

function expectOneMove(reports: Report[], id: string, to: Point) {
  const sightings = sightingsIn(reports);
  expect(sightings).toMatchObject([{ moved: [{ id }], gone: [], doubts: [] }]);
  expect(distanceBetween(sightings[0].moved[0].to, to)).toBeLessThan(0.2);
}

const gapBetween = (one: Corners | null | undefined, other: Corners) =>
  Math.max(...other.map((corner, index) => distanceBetween(corner, one![index])));

describe('settling', () => {
  it('waits for the hand, and reports on the second frame without it', () => {
    const { film } = following();
    expect(film({}, 2)).toEqual([{ state: 'watching' }, { state: 'watching' }]);
    const during = [
      ...film({ arm: { x: 4, y: 3 } }),
      ...film({ red: THERE, arm: { x: 8, y: 3 } }),
      ...film({ red: THERE }),
    ];
    expect(during).toEqual(Array(3).fill({ state: 'waiting' }));
    expectOneMove(film({ red: THERE }), 'red', THERE);
    expect(film({ red: THERE }, 60)).toEqual(Array(60).fill({ state: 'watching' }));
  });

  it.each(['mottled', 'chequered', 'plain'] as const)(
    'moves nothing for a hand that rests on a figure, on a %s mat',
    (mat) => {
      const { film } = following({ mat });
      const resting = film({ arm: { x: 6, y: 3 } }, 60);
      expect(resting).toEqual(Array(60).fill({ state: 'waiting' }));
      expect(film({}, 2)).toEqual([{ state: 'waiting' }, { state: 'watching' }]);
    },
  );

  it("takes one player's move while another's arm is still moving", () => {
    const { film } = following();
    const reports = [3, 5, 7, 5, 3].flatMap((x) => film({ red: THERE, arm: { x, y: 10 } }));
    expectOneMove(reports, 'red', THERE);
  });

  it('keeps a move for later while an arm hides where it began', () => {
    const { film } = following();
    const red = { x: 12, y: 3 };
    expect(sightingsIn(film({ red, arm: { x: 5, y: 3 } }, 30))).toEqual([]);
    expectOneMove(film({ red }, 3), 'red', red);
  });

  it('is not kept waiting by an arm that was in the first frame', () => {
    const { film } = following({ arm: { x: 5, y: 9 } });
    expect(film({ arm: undefined }, 7).at(-1)).toEqual({ state: 'watching' });
  });

  it('takes no notice of people beside the table, or of flicker', () => {
    const { film } = following();
    for (const frame of [1, 2, 3, 4]) {
      const band = (row: number) => 1 + 0.04 * Math.sin(row / 12 + 2 * frame);
      const light: Scene['light'] = (_, row) => [band(row), band(row), band(row)];
      expect(film({ onlooker: 2 * frame, light })).toEqual([{ state: 'watching' }]);
    }
  });

  it('follows a plain table through a grainy camera', () => {
    const { film } = following({ mat: 'plain', grain: 9 });
    expectOneMove(film({ red: THERE }, 3), 'red', THERE);
  });
});

describe('light', () => {
  const LIGHTS: Record<string, Scene['light']> = {
    'a new white balance': () => [0.8, 0.7, 0.55],
    'an exposure that clips': () => [1.7, 1.7, 1.7],
    'a lamp': ({ x, y }) => {
      const pool = Math.exp(-((x - 4) ** 2 + (y - 4) ** 2) / 40);
      return [0.8 + 0.7 * pool, 0.8 + 0.6 * pool, 0.8 + 0.4 * pool];
    },
    'a hard shadow': ({ x, y }) => (x + 0.4 * y < 11 ? [0.5, 0.5, 0.55] : [1, 1, 1]),
  };

  it.each(Object.keys(LIGHTS))('moves nothing for %s, and sees a move under it', (name) => {
    const { film } = following();
    const reports = film({ light: LIGHTS[name] }, 7);
    expect(sightingsIn(reports)).toEqual([]);
    expect(reports.at(-1)!.state).toBe('watching');
    expectOneMove(film({ light: LIGHTS[name], red: THERE }, 3), 'red', THERE);
  });
});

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
