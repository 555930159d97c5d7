import { bowOf, LEAST_BEND, MOST_BEND, outwards } from '../geometry/lens';
import { type Corners, type Edge, edgesOf } from '../geometry/perspective';
import { distanceBetween, pointAlong } from '../geometry/point';
import { sumOf } from '../numbers';
import type { PixelSize, Pixels } from './straighten';

/** Lengths here are in steps: this many to the picture's diagonal, and none finer than a pixel. */
const STEPS_IN_DIAGONAL = 1100;
/** How far a corner may be from the edge that it was meant for. */
const SLIP_STEPS = 6;
const SLIP_SEARCHES = [
  { reach: SLIP_STEPS, stride: 2 },
  { reach: 0.7, stride: 0.7 },
];
/** Each edge is crossed at these shares of its length. */
const CROSSINGS = Array.from({ length: 40 }, (_, index) => (index + 1) / 41);
const BEND_STEP = 0.005;
const BENDS = Array.from(
  { length: Math.round((MOST_BEND - LEAST_BEND) / BEND_STEP) + 1 },
  (_, index) => Math.round(LEAST_BEND / BEND_STEP + index) / (1 / BEND_STEP),
);
/** A change of colour counts once it stands out from the surface's own grain, and from a JPEG's. */
const TIMES_THE_GRAIN = 3;
const LEAST_CONTRAST = 8;
/** An edge is found if this share of it is, and two must agree: one alone may be a curled mat. */
const LEAST_SUPPORT = 0.5;
const LEAST_EDGES = 2;
/** A bend this far from the best must fit worse by this much of an edge. */
const RIVAL_BEND = 0.08;
const LEAST_LEAD = 0.25;
/** Anything less is within the method's own error, and a true lens is best left alone. */
const SLIGHTEST_BEND = 0.015;

/** How sharply the colour changes at each step of a line that crosses an edge. NaN outside the picture. */
type Crossing = Float32Array;

interface Search {
  picture: Pixels;
  whole: PixelSize;
  /** In pixels of `whole`. */
  step: number;
}

/** Colours are averaged a little way along the edge, which quietens noise and leaves the edge sharp. */
function contrastsAcross(
  { picture, whole, step }: Search,
  edge: Edge,
  share: number,
  first: number,
  count: number,
): Crossing {
  const [at, out] = [pointAlong(...edge, share), outwards(...edge)];
  const shrink = picture.width / whole.width;
  const colours = new Float32Array(3 * count);
  for (let index = 0; index < count; index++) {
    for (let along = -2; along <= 2; along++) {
      for (let across = first + index - 0.25; across < first + index + 0.5; across += 0.5) {
        const x = Math.floor((at.x + step * (out.x * across - out.y * along)) * shrink);
        const y = Math.floor((at.y + step * (out.y * across + out.x * along)) * shrink);
        const isInside = x >= 0 && y >= 0 && x < picture.width && y < picture.height;
        for (let channel = 0; channel < 3; channel++) {
          const level = isInside ? (picture.data[4 * (y * picture.width + x) + channel] ?? 0) : NaN;
          colours[3 * index + channel] = (colours[3 * index + channel] ?? 0) + level / 10;
        }
      }
    }
  }
  const change = (index: number): number => (colours[index + 3] ?? NaN) - (colours[index - 3] ?? NaN);
  return new Float32Array(count).map((_, index) =>
    Math.hypot(change(3 * index), change(3 * index + 1), change(3 * index + 2)),
  );
}

/** Keeps only the peaks, each as a narrow bump of at most 1, so that a bold stripe counts for no more than a plain edge. */
function peaksOf(contrasts: Crossing, floor: number): Crossing {
  const peaks = new Float32Array(contrasts.length);
  contrasts.forEach((contrast, index) => {
    const [before, after] = [contrasts[index - 1] ?? 0, contrasts[index + 1] ?? 0];
    if (!(contrast > before && contrast >= after)) return;
    const top = index + (after - before) / (2 * (2 * contrast - before - after));
    const weight = contrast ** 2 / (contrast ** 2 + floor ** 2);
    for (let near = index - 2; near <= index + 2; near++) {
      peaks[near] = Math.max(peaks[near] ?? 0, weight * Math.exp(-((near - top) ** 2) / 2));
    }
  });
  return peaks;
}

/** The share of an edge that lies on peaks, with its two ends slipped by so many steps. */
function supportAt(peaks: Crossing[], bows: number[], start: number, end: number): number {
  let total = 0;
  for (let index = 0; index < peaks.length; index++) {
    const at = (bows[index] ?? 0) + start + (end - start) * (CROSSINGS[index] ?? 0);
    const below = Math.floor(at);
    const crossing = peaks[index];
    total += (crossing?.[below] ?? 0) * (below + 1 - at) + (crossing?.[below + 1] ?? 0) * (at - below);
  }
  return total / peaks.length;
}

/** The same, with each end slipped to wherever suits it best: first roughly, then finely. */
function supportFor(peaks: Crossing[], bows: number[]): number {
  let best = { support: 0, start: 0, end: 0 };
  for (const { reach, stride } of SLIP_SEARCHES) {
    const around = best;
    for (let start = around.start - reach; start <= around.start + reach; start += stride) {
      for (let end = around.end - reach; end <= around.end + reach; end += stride) {
        const support = supportAt(peaks, bows, start, end);
        if (support > best.support) best = { support, start, end };
      }
    }
  }
  return best.support;
}

/** One edge's support for each of `BENDS`. */
function supportsAlong(search: Search, edge: Edge): number[] {
  const { whole, step } = search;
  const reach = distanceBetween(...edge) / step / 2;
  const bows = BENDS.map((bend) => CROSSINGS.map((share) => bowOf(whole, bend, edge, share) / step));
  const possible = bows.flat().filter((bow) => Math.abs(bow) < Math.min(reach, STEPS_IN_DIAGONAL / 4));
  const first = Math.floor(Math.min(0, ...possible)) - 2 * SLIP_STEPS;
  const count = Math.ceil(Math.max(0, ...possible)) + 2 * SLIP_STEPS - first;
  const contrasts = CROSSINGS.map((share) => contrastsAcross(search, edge, share, first, count));
  const all = Float32Array.from(
    contrasts.flatMap((crossing) => [...crossing].filter(Number.isFinite)),
  ).sort();
  const floor = Math.max(LEAST_CONTRAST, TIMES_THE_GRAIN * (all[all.length >> 1] ?? 0));
  const peaks = contrasts.map((crossing) => peaksOf(crossing, floor));
  return bows.map((row) =>
    supportFor(
      peaks,
      row.map((bow) => bow - first),
    ),
  );
}

/**
 * The lens's bend, from how the table's edges bow between its corners, or null if they do not show it clearly.
 * The corners are in pixels of `whole`, of which `picture` may be a smaller copy.
 */
export function estimateBend(picture: Pixels, corners: Corners, whole: PixelSize = picture): number | null {
  const step = Math.max(
    whole.width / picture.width,
    Math.hypot(whole.width, whole.height) / STEPS_IN_DIAGONAL,
  );
  const edges = edgesOf(corners).map((edge) => supportsAlong({ picture, whole, step }, edge));
  const fits = BENDS.map((bend, index) => {
    const supports = edges.map((edge) => edge[index] ?? 0);
    return { bend, supports, total: sumOf(supports, (support) => support) };
  });
  const best = fits.reduce((most, fit) => (fit.total > most.total ? fit : most));
  const rivals = fits.filter(({ bend }) => Math.abs(bend - best.bend) >= RIVAL_BEND);
  const isFound = best.supports.filter((support) => support >= LEAST_SUPPORT).length >= LEAST_EDGES;
  if (!isFound || rivals.some(({ total }) => total > best.total - LEAST_LEAD)) return null;
  return Math.abs(best.bend) < SLIGHTEST_BEND ? 0 : best.bend;
}
