import { distanceBetween, type Point } from '../geometry/point';
import type { Pixels } from '../pictures/straighten';
import { cameraModel, type CameraSetup } from './camera-model';
import type { KnownTable } from './sighting';
import { type Report, Tracker } from './tracker';

/** In widths of the base: how far the piece is moved, and how much of the picture around it goes along. */
const [STRIDE, REACH] = [3.5, 1.2];

/** A copy of the frame in which two squares have changed places. */
function withSwapped({ width, height, data }: Pixels, one: Point, other: Point, reach: number): Pixels {
  const swapped = data.slice();
  const placeOf = ({ x, y }: Point, across: number, down: number): number => {
    const [column, row] = [Math.round(x) + across, Math.round(y) + down];
    return column < 0 || row < 0 || column >= width || row >= height ? -1 : 4 * (row * width + column);
  };
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const [here, there] = [placeOf(one, across, down), placeOf(other, across, down)];
      if (here < 0 || there < 0) continue;
      swapped.set(data.subarray(here, here + 4), there);
      swapped.set(data.subarray(there, there + 4), here);
    }
  }
  return { width, height, data: swapped };
}

/** Shows a made-up move to a spare tracker. Code is slow until it has run once, and the first real move should not wait for that. */
export function rehearse(setup: CameraSetup, frame: Pixels, table: KnownTable): Report | null {
  const piece = table.pieces.find(({ isOutOfSight, carriedBy }) => !isOutOfSight && !carriedBy);
  if (!piece) return null;
  const { position, baseInches } = piece;
  const camera = cameraModel(setup, frame);
  const pixelAt = (bases: number): Point =>
    camera.toPixel({ x: position.x + bases * baseInches, y: position.y }, baseInches / 2);
  const [from, to] = [pixelAt(0), pixelAt(position.x < setup.widthInches / 2 ? STRIDE : -STRIDE)];
  const reach = Math.min(frame.width, Math.round((distanceBetween(from, to) * REACH) / STRIDE));
  return new Tracker(setup, frame, table).seeStill(withSwapped(frame, from, to, reach));
}
