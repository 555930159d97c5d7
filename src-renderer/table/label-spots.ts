import { type Point, pointAlong } from '../../src-core/geometry/point';
import { type Box, boxAround, boxHolds, type Size } from '../../src-core/geometry/box';

const SIDES = (
  [
    [0, -1],
    [0, 1],
    [1, 0],
    [-1, 0],
    [0.6, -1],
    [-0.6, -1],
    [0.6, 1],
    [-0.6, 1],
    [1, -1],
    [-1, -1],
    [1, 1],
    [-1, 1],
  ] as const
).map(([across, down]) => ({ across, down }));
const ORBITS = 4;

/** Above a box, then on its other sides, then farther and farther out. */
export function* spotsAround(box: Box, label: Size): Generator<Point> {
  for (let orbit = 0; orbit < ORBITS; orbit++) {
    const gap = 1 + orbit * label.height * 0.8;
    for (const { across, down } of SIDES) {
      yield {
        x: box.x + box.width / 2 + across * ((box.width + label.width) / 2 + gap),
        y: box.y + box.height / 2 + down * ((box.height + label.height) / 2 + gap),
      };
    }
  }
}

const SHARES = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2];

/** On a line and clear of its ends, or else beside its middle. */
export function* spotsAlong(from: Point, to: Point, label: Size): Generator<Point> {
  for (const share of SHARES) {
    const spot = pointAlong(from, to, share);
    const box = boxAround(spot, label);
    if (!boxHolds(box, from) && !boxHolds(box, to)) yield spot;
  }
  yield* spotsAround(boxAround(pointAlong(from, to, 0.5), { width: 8, height: 8 }), label);
}

/** Round a ring from its foot, to either side in turn. */
export function* spotsRound(pointAt: (degrees: number) => Point): Generator<Point> {
  for (let turn = 0; turn <= 180; turn += 10) {
    yield pointAt(90 - turn);
    yield pointAt(90 + turn);
  }
}
