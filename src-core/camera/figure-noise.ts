import type { Point } from '../geometry/point';
import { cellsAround, type Framing } from './framing';
import { quantile } from './surface';
import type { ViewChange } from './view-change';

/** With fewer figures than this, too many of them may have moved. */
const LEAST_FIGURES = 5;
const USUAL_CHANGE = 1.5;
const MOST_EXCUSE = 4;

/** The change that three in four of a figure's pixels stay under, or null if it cannot be seen. */
export function changeOn(
  { camera, origin, step, view, baseInches }: Framing,
  views: ViewChange,
  spot: Point,
): number | null {
  const middle = camera.toPixel(spot, 0.4 * baseInches);
  const radius = Math.ceil((0.45 * baseInches * camera.pixelsPerInch(spot)) / step);
  const [x, y] = [Math.round((middle.x - origin.x) / step), Math.round((middle.y - origin.y) / step)];
  const changes: number[] = [];
  for (let row = Math.max(0, y - radius); row < Math.min(view.height, y + radius); row++) {
    for (let column = Math.max(0, x - radius); column < Math.min(view.width, x + radius); column++) {
      if (views.covered[row * view.width + column]) return null;
      changes.push(views.change[row * view.width + column]!);
    }
  }
  return changes.length > 0 ? quantile(changes, 0.75) : null;
}

/**
 * Light from a new side shades every figure differently, and a bump shifts its head; `isUpset` says that either has come.
 * Most figures stand still, so what is usual among them is counted as noise around them all.
 */
export function allowForShading(
  framing: Framing,
  views: ViewChange,
  figures: readonly Point[],
  isUpset: boolean,
): void {
  const changes = figures.flatMap((spot) => changeOn(framing, views, spot) ?? []);
  const excuse = Math.min(MOST_EXCUSE, quantile(changes, isUpset ? 0.7 : 0.3) / USUAL_CHANGE);
  if (changes.length < LEAST_FIGURES || excuse <= 1) return;
  const { view, grid, cellPixels } = framing;
  const near = cellsAround(framing, figures, 2);
  for (let y = 0; y < view.height; y++) {
    const first = Math.floor(y / cellPixels) * grid.width;
    for (let x = 0; x < view.width; x++)
      if (near[first + Math.floor(x / cellPixels)]) views.change[y * view.width + x]! /= excuse;
  }
}
