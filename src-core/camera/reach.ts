import { sumOf } from '../numbers';
import type { PixelSize } from '../pictures/straighten';
import { countIn, countsAround, grown, joined, type Mask, maskOf, partsOf, shrunk } from './cell-mask';
import { type CellMeans, type CellPairs, gainsOf } from './cell-pairs';
import { CELLS_PER_SQUARE_BASE, type Framing } from './framing';
import { broadLight } from './light';
import { quantile } from './surface';

/** What has come in from the edge of the view and onto the table. */
export interface Reach {
  /** Hands and arms, with the nearest part of their shadows. */
  solid: Mask;
  /** Shadows and pools of light, through which the table still shows. */
  shade: Mask;
}

/** In logarithms, beyond the broad light. */
const [ODD_BRIGHTNESS, ODD_COLOUR] = [0.2, 0.11];
export const LEAST_REACH_CELLS = 5 * CELLS_PER_SQUARE_BASE;
/** How far fingers stretch from a palm. */
const FINGER_CELLS = 8;
const LEAST_TRACES = 6;

/** How far each cell's brightness and colour have changed, beyond what the broad light explains. */
function oddnessOf(
  grid: PixelSize,
  means: CellMeans,
  usable: Mask,
): { brightness: Float32Array; colour: Float32Array } {
  const [red, green, blue] = [0, 1, 2].map((channel) => {
    const seen = gainsOf(means, channel);
    const broad = broadLight(grid, seen, usable);
    return seen.map((gain, cell) => gain - broad[cell]!);
  }) as [Float32Array, Float32Array, Float32Array];
  return {
    brightness: red.map((gain, cell) => (gain + green[cell]! + blue[cell]!) / 3),
    colour: red.map((gain, cell) =>
      Math.sqrt((gain - green[cell]!) ** 2 + 0.36 * (blue[cell]! - green[cell]!) ** 2),
    ),
  };
}

/** Which cells have kept their pattern, whatever the light, and which have lost it. A plain cell has done neither. */
function patternsOf(
  { grid, surface }: Framing,
  pairs: CellPairs,
  gains: Float32Array,
): { kept: Mask; lost: Mask } {
  const { varianceBefore, varianceAfter, covariance } = pairs;
  const unexplained = varianceAfter.map(
    (after, cell) => after - covariance[cell]! ** 2 / (varianceBefore[cell]! + 0.01),
  );
  const noise =
    0.3 +
    quantile(
      unexplained.filter((_, cell) => surface[cell] && cell % 5 === 0),
      0.4,
    );
  const likeness = (cell: number): number =>
    covariance[cell]! / Math.sqrt(varianceBefore[cell]! * varianceAfter[cell]! + 0.01);
  // In a deep shadow a faint pattern sinks into the noise.
  const shows = (cell: number): boolean =>
    varianceBefore[cell]! * Math.exp(2 * Math.max(-0.7, Math.min(0, gains[cell]!))) > 3 * noise;
  const wide = widePatterns(grid, pairs);
  const kept = maskOf(grid, (cell) => varianceBefore[cell]! > 2 * noise && likeness(cell) > 0.65);
  const isLost = (cell: number): boolean => wide[cell]! < 0.35 || (shows(cell) && likeness(cell) < 0.35);
  return { kept, lost: maskOf(grid, (cell) => !kept[cell] && isLost(cell)) };
}

/** What share is left of the contrast among each cell and its neighbours. NaN where there was too little. */
function widePatterns({ width, height }: PixelSize, pairs: CellPairs): Float32Array {
  const [was, is] = [pairs.before, pairs.after].map((means) =>
    new Float32Array(width * height).map((_, cell) => Math.log(means[3 * cell + 1]! + 8)),
  ) as [Float32Array, Float32Array];
  const shares = new Float32Array(was.length).fill(NaN);
  for (let cell = width + 1; cell < shares.length - width - 1; cell++) {
    let squares = 0;
    let products = 0;
    for (let side = 0; side < 4; side++) {
      const step = side === 0 ? 1 : width - 2 + side;
      const then = was[cell + step]! - was[cell - step]!;
      squares += then * then;
      products += then * (is[cell + step]! - is[cell - step]!);
    }
    if (squares > 0.08) shares[cell] = products / squares;
  }
  return shares;
}

/** True if a part's outline was in the old view and is not in the new: something has left, and bared the table. */
function hasLeft({ grid }: Framing, pairs: CellPairs, part: number[]): boolean {
  const mask = joined(grid, [part]);
  const stepIn = (means: Float32Array, inner: number, outer: number): number =>
    sumOf([0, 1, 2], (channel) =>
      Math.abs(Math.log((means[3 * inner + channel]! + 20) / (means[3 * outer + channel]! + 20))),
    );
  let [faded, all] = [0, 0];
  for (const cell of part) {
    for (const step of [-1, 1, -grid.width, grid.width]) {
      const [inner, outer] = [cell - step, cell + 2 * step];
      const wraps = Math.abs((outer % grid.width) - (inner % grid.width)) > 3;
      if (wraps || mask[cell + step] !== 0 || mask[outer] !== 0 || !mask[inner]) continue;
      all++;
      if (stepIn(pairs.before, inner, outer) > 1.5 * stepIn(pairs.after, inner, outer) + 0.1) faded++;
    }
  }
  return faded > 0.6 * all;
}

/** Where a part is two bases thick, as a palm is, and a horse or a crowd of moved pieces seldom is. */
function coreOf(grid: PixelSize, part: number[]): Mask {
  return shrunk(grid, joined(grid, [part]), 2);
}

/**
 * An arm is thicker than a figure, large, joined to the rim, and hides the table's pattern.
 * In video its fingertips on the table are enough. A still should have no hand in it, so one must be plain to be believed.
 */
export function reachOf(
  framing: Framing,
  pairs: CellPairs,
  first: Float32Array,
  { rim, outside }: { rim: Mask; outside: Mask },
  isStill: boolean,
): Reach {
  const { grid, surface, zone } = framing;
  const usable = maskOf(grid, (cell) => surface[cell] && !outside[cell]);
  const { brightness, colour } = oddnessOf(grid, pairs, usable);
  const { kept, lost } = patternsOf(framing, pairs, gainsOf(pairs, 1));
  // A cell that is as it first was is bare, even if the last view had a hand in it.
  const sinceFirst = oddnessOf(grid, { before: first, after: pairs.after }, usable);
  const isBare = (cell: number): boolean =>
    Math.abs(sinceFirst.brightness[cell]!) < ODD_BRIGHTNESS / 2 && sinceFirst.colour[cell]! < ODD_COLOUR / 2;
  const isOdd = (cell: number): boolean =>
    Math.abs(brightness[cell]!) > ODD_BRIGHTNESS || colour[cell]! > ODD_COLOUR;
  const odd = maskOf(grid, (cell) => !outside[cell] && (isOdd(cell) ? !isBare(cell) : lost[cell]));

  const thickParts = (mask: Mask): number[][] => {
    const around = countsAround(grid, mask, 1);
    const filled = maskOf(grid, (cell) => mask[cell] || around[cell]! >= 6);
    const thick = grown(grid, shrunk(grid, filled, 1), 1);
    return partsOf(grid, thick).filter((part) => part.length >= LEAST_REACH_CELLS);
  };
  // A wrist may be the colour of the floor, so a few traces of it beside the table will do.
  const traces = countsAround(
    grid,
    maskOf(grid, (cell) => odd[cell] && !surface[cell]),
    4,
  );
  const hasWrist = (part: number[]): boolean =>
    part.some((cell) => traces[cell]! >= LEAST_TRACES) &&
    countIn(coreOf(grid, part)) >= CELLS_PER_SQUARE_BASE;
  const oddParts = thickParts(odd).filter((part) => part.some((cell) => rim[cell]) || hasWrist(part));
  if (oddParts.length === 0) return { solid: joined(grid, []), shade: joined(grid, []) };

  const [keptNear, lostNear] = [kept, lost].map((mask) =>
    countsAround(
      grid,
      maskOf(grid, (cell) => mask[cell] && odd[cell]),
      1,
    ),
  ) as [Uint16Array, Uint16Array];
  const hiding = joined(
    grid,
    oddParts.map((part) => {
      const showsThrough = sumOf(part, (cell) => kept[cell]! - 2 * lost[cell]!) > 2;
      return part.filter((cell) => {
        if (keptNear[cell]! + lostNear[cell]! > 0) return lostNear[cell]! >= keptNear[cell]!;
        const couldBeShadow = brightness[cell]! < 0 && brightness[cell]! > -1 && colour[cell]! < ODD_COLOUR;
        return brightness[cell]! < -1.2 || (!showsThrough && !couldBeShadow);
      });
    }),
  );
  const arms = thickParts(hiding)
    .filter(
      (part) =>
        (!isStill || countIn(coreOf(grid, part), surface) >= 2 * CELLS_PER_SQUARE_BASE) &&
        !hasLeft(framing, pairs, part),
    )
    .map((part) => {
      let arm = joined(grid, [part]);
      for (let length = 0; length < FINGER_CELLS; length++) {
        const [last, next] = [arm, grown(grid, arm, 1)];
        arm = maskOf(grid, (cell) => last[cell] || (next[cell] && odd[cell]));
      }
      return arm;
    })
    .filter((arm) => countIn(arm, zone) > 0);
  const solid = maskOf(grid, (cell) => arms.some((arm) => arm[cell]));
  const shades = oddParts.filter((part) => sumOf(part, (cell) => zone[cell]!) >= LEAST_REACH_CELLS);
  return { solid: grown(grid, solid, 2), shade: grown(grid, joined(grid, shades), 2) };
}
