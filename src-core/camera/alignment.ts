import type { Point } from '../geometry/point';
import { sumOf } from '../numbers';
import type { Grey } from './grey-pyramid';
import { findLandmark, type Landmark, likeness, PATCH_SIDE } from './landmarks';
import { fitSurface, quantile, trustIn } from './surface';
import { type Warp, warped, warpGap } from './warp';

interface Alignment {
  warp: Warp;
  /** The share of landmarks that lie where the warp puts them. */
  agreement: number;
}

/** Landmarks for each level of a pyramid, finest first. */
export type Landmarks = readonly (readonly Landmark[])[];

interface Match {
  at: Point;
  found: Point;
}

const LEAST_MATCHES = 4;
const LEAST_AGREEMENT = 0.3;
/** A chessboard that is out by two squares still agrees in most places, so less than this calls for a wide search. */
const CLEAR_AGREEMENT = 0.85;

function errorOf(warp: Warp, { at, found }: Match): number {
  const { x, y } = warped(warp, at);
  return Math.hypot(found.x - x, found.y - y);
}

/** Starts from the median shift, and trusts less error in each round, so that moved figures and arms have no say. */
function fitWarp(start: Warp, matches: readonly Match[], step: number): Warp {
  const { middle, radius } = start;
  const shifted = (axis: 'x' | 'y'): number[] => {
    const [constant = 0, ...rest] = start[axis];
    const errors = matches.map(({ at, found }) => found[axis] - warped(start, at)[axis]);
    return [constant + quantile(errors, 0.5), ...rest];
  };
  let warp: Warp = { ...start, x: shifted('x'), y: shifted('y') };
  const shifts = matches.map(({ at, found }) => Math.hypot(found.x - at.x, found.y - at.y));
  // A small bump cannot bend the picture much.
  const size = quantile(shifts, 0.7) / step + 0.05;
  const [flat, square, cubic] = [1, 0.1, 0.04].map((share) => (0.2 / (share * size)) ** 2) as [
    number,
    number,
    number,
  ];
  const stiffness = [1e-6, flat, flat, square, square, square, cubic, cubic, cubic, cubic];
  for (const limit of [3, 2, 1.2, 0.8]) {
    const weights = matches.map((match) => trustIn(errorOf(warp, match), limit * step));
    if (weights.filter(Boolean).length < LEAST_MATCHES) break;
    const along = (axis: 'x' | 'y'): readonly number[] =>
      fitSurface(
        matches.map(({ at, found }, index) => ({
          u: (at.x - middle.x) / radius,
          v: (at.y - middle.y) / radius,
          value: found[axis] - at[axis],
          weight: weights[index]!,
        })),
        stiffness,
      );
    warp = { middle, radius, x: along('x'), y: along('y') };
  }
  return warp;
}

/** Improves a warp, level by level from `coarsest`. */
function refined(landmarks: Landmarks, pyramid: readonly Grey[], start: Warp, coarsest: number): Alignment {
  let warp = start;
  let [agreeing, sought] = [0, 0];
  for (let level = coarsest; level >= 0; level--) {
    const [grey, marks] = [pyramid[level]!, landmarks[level]!];
    // The coarsest level may have far to go, and the finest decides the result.
    const rounds = level === coarsest || level === 0 ? 2 : 1;
    for (let round = 1; round <= rounds; round++) {
      const results = marks.map((mark) => ({ at: mark.at, found: findLandmark(mark, grey, warp) }));
      const matches = results.filter((result): result is Match => typeof result.found !== 'string');
      if (matches.length >= LEAST_MATCHES) warp = fitWarp(warp, matches, grey.step);
      if (round < rounds || level > 1) continue;
      agreeing += matches.filter((match) => errorOf(warp, match) < 0.8 * grey.step).length;
      sought += sumOf(results, ({ found }) => (found === 'outside' ? 0.5 : 1));
    }
  }
  return { warp, agreement: agreeing >= 2 * LEAST_MATCHES ? agreeing / sought : 0 };
}

/** How well a landmark fits at each pixel of a level, or within one pixel of it. */
function likenessMap({ patch }: Landmark, { width, height, values }: Grey): Float32Array {
  const map = new Float32Array(width * height);
  const half = (PATCH_SIDE - 1) / 2;
  for (let y = half; y < height - half; y++) {
    for (let x = half; x < width - half; x++) {
      const score = likeness(patch, values, width, (y - half) * width + x - half);
      if (score < 0.4) continue;
      for (let row = -1; row <= 1; row++) {
        for (let column = -1; column <= 1; column++) {
          const place = (y + row) * width + x + column;
          map[place] = Math.max(map[place]!, score * score * (row || column ? 0.85 : 1));
        }
      }
    }
  }
  return map;
}

const TURNS = [0, -3, 3, -6, 6, -9, 9, -13, 13, -17, 17].map((degrees) => (degrees * Math.PI) / 180);
const ZOOMS = [1, 0.95, 1.05, 0.9, 1.11, 0.84, 1.18];
const MOST_VOTERS = 40;
const MOST_GUESSES = 5;

/** Tries every shift, turn and zoom on the coarsest level, and gives the likeliest few that differ. */
function wideGuesses(landmarks: readonly Landmark[], grey: Grey, { middle, radius }: Warp): Warp[] {
  const { width, height, step } = grey;
  const every = Math.ceil(landmarks.length / MOST_VOTERS);
  const voters = landmarks
    .filter((_, index) => index % every === 0)
    .map((mark) => ({ at: mark.at, map: likenessMap(mark, grey) }));
  const reach = Math.ceil((0.6 * radius) / step);
  const span = 2 * reach + 1;
  const best = Array.from({ length: span * span }, (_, place) => ({
    x: (place % span) - reach,
    y: Math.floor(place / span) - reach,
    votes: 0,
    cos: 1,
    sin: 0,
  }));
  for (const [cos, sin] of TURNS.flatMap((turn) =>
    ZOOMS.map((zoom) => [zoom * Math.cos(turn), zoom * Math.sin(turn)] as const),
  )) {
    const votes = new Float32Array(span * span);
    for (const { at, map } of voters) {
      const [across, down] = [at.x - middle.x, at.y - middle.y];
      const left = Math.floor((middle.x + cos * across - sin * down) / step) - reach;
      const top = Math.floor((middle.y + sin * across + cos * down) / step) - reach;
      for (let row = Math.max(0, -top); row < Math.min(span, height - top); row++) {
        for (let column = Math.max(0, -left); column < Math.min(span, width - left); column++)
          votes[row * span + column]! += map[(top + row) * width + left + column]!;
      }
    }
    best.forEach((held, place) => {
      if (votes[place]! > held.votes) Object.assign(held, { votes: votes[place], cos, sin });
    });
  }
  const chosen: typeof best = [];
  for (const guess of best.sort((one, other) => other.votes - one.votes)) {
    if (chosen.length === MOST_GUESSES) break;
    if (chosen.every(({ x, y }) => Math.hypot(x - guess.x, y - guess.y) > 3)) chosen.push(guess);
  }
  return chosen.map(({ x, y, cos, sin }) => ({
    middle,
    radius,
    x: [x * step, (cos - 1) * radius, -sin * radius],
    y: [y * step, sin * radius, (cos - 1) * radius],
  }));
}

/** Finds the table in a frame, looking first where it last was. Null if it is not there. */
export function align(
  landmarks: Landmarks,
  pyramid: readonly Grey[],
  last: Warp,
  isHurried = false,
): Alignment | null {
  const coarsest = pyramid.length - 1;
  let best = refined(landmarks, pyramid, last, 0);
  const consider = (start: Warp): void => {
    const tried = refined(landmarks, pyramid, start, coarsest);
    if (tried.agreement > best.agreement + 0.03) best = tried;
  };
  if (best.agreement < CLEAR_AGREEMENT) consider(last);
  if (best.agreement < CLEAR_AGREEMENT && !(isHurried && isWhereItWas(best, last, pyramid[0]!.step)))
    wideGuesses(landmarks[coarsest]!, pyramid[coarsest]!, last).forEach(consider);
  return best.agreement >= LEAST_AGREEMENT ? best : null;
}

/** A bump seldom lands a pattern on itself to within a pixel, so a poorer agreement there is put down to an arm or a shadow. */
function isWhereItWas({ warp, agreement }: Alignment, last: Warp, step: number): boolean {
  const { middle, radius } = last;
  const probes = [-0.6, 0.6].map((share) => ({ x: middle.x + share * radius, y: middle.y + share * radius }));
  return agreement >= LEAST_AGREEMENT && warpGap(warp, last, probes) < 0.5 * step;
}
