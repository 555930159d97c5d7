import type { Point } from '../geometry/point';
import { type Tone, toneAt } from './colours';
import { changedAt } from './evidence';
import { indexIn, type Speck } from './silhouette';
import type { View, ViewChange } from './view-change';

export interface Upset {
  /** The share of the piece's pixels that changed. */
  share: number;
  /** From 0 to 1: how well its edges stayed in place, as they do when only a shadow falls on it. */
  kept: number;
  /** The strength of the edges there, after over before. An emptied spot is plainer than it was. */
  edges: number;
}

type Hidden = ReadonlyMap<number, number>;

export function changedShare(views: ViewChange, specks: readonly Speck[], hidden?: Hidden): number {
  let [changed, seen, whole] = [0, 0, 1e-6];
  for (const { x, y, base, body } of specks) {
    const index = indexIn(views.after, x, y);
    if (index < 0) continue;
    const weight = (base + body) ** 2;
    const shown = views.covered[index] ? 0 : weight * Math.max(0, 1 - 2 * (hidden?.get(index) ?? 0));
    changed += shown * changedAt(views, index);
    seen += shown;
    whole += weight;
  }
  // A sliver is too little to go by.
  return changed / Math.max(seen, 0.4 * whole);
}

function slopeAt({ rgb }: View, index: number, step: number): Tone {
  const from = toneAt(rgb, index - step);
  const to = toneAt(rgb, index + step);
  return { light: to.light - from.light, red: to.red - from.red, blue: to.blue - from.blue };
}

function dot(one: Tone, other: Tone): number {
  return one.light * other.light + one.red * other.red + one.blue * other.blue;
}

/** What became of the pixels that a piece covered, leaving out those where another piece explains the change. */
export function upsetOf(views: ViewChange, specks: readonly Speck[], hidden?: Hidden): Upset {
  const { before, after, covered } = views;
  const steps = [1, after.width];
  let [both, was, is] = [0, 1e-6, 1e-6];
  for (const { x, y, base, body } of specks) {
    const index = indexIn(after, x, y);
    if (indexIn(after, x - 1, y - 1) < 0 || indexIn(after, x + 1, y + 1) < 0 || covered[index]) continue;
    const weight = Math.min(1, 2 * (base + body)) * Math.max(0, 1 - 2 * (hidden?.get(index) ?? 0));
    for (const step of steps) {
      const then = slopeAt(before, index, step);
      const now = slopeAt(after, index, step);
      both += weight * dot(then, now);
      was += weight * dot(then, then);
      is += weight * dot(now, now);
    }
  }
  return {
    share: changedShare(views, specks, hidden),
    kept: Math.max(0, both / Math.sqrt(was * is)),
    edges: Math.sqrt(is / was),
  };
}

/** Pixels on a grid, in and around every patch of change that is more than a speckle. */
export function pixelsNearChange(views: ViewChange, basePixels: number): Point[] {
  const { width, height } = views.after;
  const step = Math.max(1, Math.round(basePixels / 5));
  const [columns, rows] = [Math.ceil(width / step), Math.ceil(height / step)];
  const counts = new Float32Array(columns * rows);
  for (let index = 0; index < views.change.length; index++) {
    if ((views.change[index] ?? 0) < 3) continue;
    const cell = Math.floor(index / width / step) * columns + Math.floor((index % width) / step);
    counts[cell] = (counts[cell] ?? 0) + 1;
  }
  const reach = 3;
  const sums = new Float32Array(columns * rows);
  counts.forEach((count, cell) => {
    if (count === 0) return;
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    for (let y = Math.max(0, row - reach); y <= Math.min(rows - 1, row + reach); y++) {
      for (let x = Math.max(0, column - reach); x <= Math.min(columns - 1, column + reach); x++)
        sums[y * columns + x] = (sums[y * columns + x] ?? 0) + count;
    }
  });
  const pixels: Point[] = [];
  sums.forEach((sum, cell) => {
    if (sum > 0.1 * basePixels ** 2)
      pixels.push({ x: (cell % columns) * step + step / 2, y: Math.floor(cell / columns) * step + step / 2 });
  });
  return pixels;
}
