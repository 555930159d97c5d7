import type { Point } from '../../src-core/geometry/point';
import { clamp } from '../../src-core/numbers';
import { type Box, centreOf } from '../../src-core/geometry/box';
import { type Viewport, fitted, showing, type TableSize } from './viewport';

const FRAME_MARGIN_INCHES = 3;
const MOST_FRAME_ZOOM = 2;

/** Closes in on some spots, in a room of the table's own shape, without showing what lies past its edges. */
export function framing(table: TableSize, room: Box, spots: readonly Point[]): Viewport {
  const whole = fitted(table, room);
  if (spots.length === 0) return whole;
  const extent = (axis: 'x' | 'y'): { middle: number; inches: number } => {
    const along = spots.map((spot) => spot[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    return { middle: (least + most) / 2, inches: most - least + 2 * FRAME_MARGIN_INCHES };
  };
  const [across, down] = [extent('x'), extent('y')];
  const zoom = clamp(
    Math.min(table.widthInches / across.inches, table.heightInches / down.inches),
    1,
    MOST_FRAME_ZOOM,
  );
  const within = (middle: number, inches: number): number =>
    clamp(middle, inches / zoom / 2, inches - inches / zoom / 2);
  const centre = { x: within(across.middle, table.widthInches), y: within(down.middle, table.heightInches) };
  return showing(centre, centreOf(room), whole.pixelsPerInch * zoom);
}
