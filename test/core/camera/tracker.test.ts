import { describe, expect, it } from 'vitest';
import { expectOneMove, following, sightingsIn, THERE } from './flat-following';
import type { Scene } from './flat-scene';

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

  it('comes to accept a box that is left over the edge, and its going', () => {
    const { film } = following();
    expect(film({ arm: { x: 5, y: 9 } }, 220).at(-1)).toEqual({ state: 'watching' });
    expectOneMove(film({ red: THERE }, 3), 'red', THERE);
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
