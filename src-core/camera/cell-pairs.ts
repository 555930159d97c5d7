import type { Framing } from './framing';
import type { View } from './view-change';

/** Added before a logarithm, so that a ratio of two blacks is near 1. */
export const BLACK = 8;

/** The mean red, green and blue of each cell, in two views. */
export interface CellMeans {
  before: Float32Array;
  after: Float32Array;
}

export interface CellPairs extends CellMeans {
  /** The variance of brightness within the cell in each view, and the covariance between them. */
  varianceBefore: Float32Array;
  varianceAfter: Float32Array;
  covariance: Float32Array;
}

export function cellPairs({ grid, view, cellPixels }: Framing, before: View, after: View): CellPairs {
  const cells = grid.width * grid.height;
  const pairs = {
    before: new Float32Array(3 * cells),
    after: new Float32Array(3 * cells),
    varianceBefore: new Float32Array(cells),
    varianceAfter: new Float32Array(cells),
    covariance: new Float32Array(cells),
  };
  const [was, is] = [before.rgb, after.rgb];
  for (let cell = 0; cell < cells; cell++) {
    const [left, top] = [(cell % grid.width) * cellPixels, Math.floor(cell / grid.width) * cellPixels];
    const [wide, tall] = [Math.min(cellPixels, view.width - left), Math.min(cellPixels, view.height - top)];
    let wasRed = 0;
    let wasGreen = 0;
    let wasBlue = 0;
    let red = 0;
    let green = 0;
    let blue = 0;
    let wasSquares = 0;
    let squares = 0;
    let products = 0;
    for (let row = top; row < top + tall; row++) {
      for (let read = 3 * (row * view.width + left), end = read + 3 * wide; read < end; read += 3) {
        wasRed += was[read]!;
        wasGreen += was[read + 1]!;
        wasBlue += was[read + 2]!;
        red += is[read]!;
        green += is[read + 1]!;
        blue += is[read + 2]!;
        const then = was[read]! + was[read + 1]! + was[read + 2]!;
        const now = is[read]! + is[read + 1]! + is[read + 2]!;
        wasSquares += then * then;
        squares += now * now;
        products += then * now;
      }
    }
    const count = wide * tall;
    pairs.before[3 * cell] = wasRed / count;
    pairs.before[3 * cell + 1] = wasGreen / count;
    pairs.before[3 * cell + 2] = wasBlue / count;
    pairs.after[3 * cell] = red / count;
    pairs.after[3 * cell + 1] = green / count;
    pairs.after[3 * cell + 2] = blue / count;
    const [then, now] = [(wasRed + wasGreen + wasBlue) / count, (red + green + blue) / count];
    pairs.varianceBefore[cell] = Math.max(0, wasSquares / count - then * then) / 9;
    pairs.varianceAfter[cell] = Math.max(0, squares / count - now * now) / 9;
    pairs.covariance[cell] = (products / count - then * now) / 9;
  }
  return pairs;
}

/** For each cell, the logarithm of how much brighter one channel has become. */
export function gainsOf({ before, after }: CellMeans, channel: number): Float32Array {
  const gains = new Float32Array(before.length / 3);
  for (let cell = 0; cell < gains.length; cell++)
    gains[cell] = Math.log(
      (after[3 * cell + channel]! + BLACK) / (Math.max(0, before[3 * cell + channel]!) + BLACK),
    );
  return gains;
}
