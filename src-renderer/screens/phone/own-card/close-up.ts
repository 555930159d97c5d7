import { type Box, centreOf } from '../../../../src-core/geometry/box';
import type { Point } from '../../../../src-core/geometry/point';
import { clamp } from '../../../../src-core/numbers';
import { fitted, showing, type TableSize, type Viewport } from '../../../table/viewport';

const MARGIN_INCHES = 2;
const MOST_PIXELS_PER_INCH = 28;

/** Fills a room of any shape with some spots, or with the whole table. A thumb needs it closer than `framing` goes. */
export function closeUp(table: TableSize, room: Box, spots: readonly Point[]): Viewport {
  const whole = fitted(table, room);
  if (spots.length === 0) return whole;
  const span = (axis: keyof Point): { middle: number; inches: number } => {
    const along = spots.map((spot) => spot[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return { middle: (least + most) / 2, inches: most - least + 2 * MARGIN_INCHES };
  };
  const [across, down] = [span('x'), span('y')];
  const scale = Math.max(
    whole.pixelsPerInch,
    Math.min(room.width / across.inches, room.height / down.inches, MOST_PIXELS_PER_INCH),
  );
  const within = (middle: number, inches: number, pixels: number): number => {
    const half = Math.min(inches, pixels / scale) / 2;
    return clamp(middle, half, inches - half);
  };
  const centre = {
    x: within(across.middle, table.widthInches, room.width),
    y: within(down.middle, table.heightInches, room.height),
  };
  return showing(centre, centreOf(room), scale);
}
