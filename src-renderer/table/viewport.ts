import type { Point } from '../../src-core/geometry/point';
import { clamp } from '../../src-core/numbers';

/** `origin` is where the table's top left corner falls, in CSS pixels within the view. */
export interface Camera {
  pixelsPerInch: number;
  origin: Point;
}

/** A rectangle in CSS pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TableSize {
  widthInches: number;
  heightInches: number;
}

const MIN_PIXELS_PER_INCH = 1;
export const MAX_PIXELS_PER_INCH = 400;
const KEPT_IN_VIEW_PIXELS = 60;

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function toScreen({ pixelsPerInch, origin }: Camera, spot: Point): Point {
  return { x: origin.x + spot.x * pixelsPerInch, y: origin.y + spot.y * pixelsPerInch };
}

export function toTable({ pixelsPerInch, origin }: Camera, pixel: Point): Point {
  return { x: (pixel.x - origin.x) / pixelsPerInch, y: (pixel.y - origin.y) / pixelsPerInch };
}

export function panned(camera: Camera, byPixels: Point): Camera {
  return { ...camera, origin: { x: camera.origin.x + byPixels.x, y: camera.origin.y + byPixels.y } };
}

export function showing(spot: Point, pixel: Point, wantedPixelsPerInch: number): Camera {
  const pixelsPerInch = clamp(wantedPixelsPerInch, MIN_PIXELS_PER_INCH, MAX_PIXELS_PER_INCH);
  return {
    pixelsPerInch,
    origin: { x: pixel.x - spot.x * pixelsPerInch, y: pixel.y - spot.y * pixelsPerInch },
  };
}

export function zoomedAbout(camera: Camera, pixel: Point, factor: number): Camera {
  return showing(toTable(camera, pixel), pixel, camera.pixelsPerInch * factor);
}

export function fitted({ widthInches, heightInches }: TableSize, room: Box): Camera {
  const pixelsPerInch = Math.min(room.width / widthInches, room.height / heightInches);
  return showing({ x: widthInches / 2, y: heightInches / 2 }, centreOf(room), pixelsPerInch);
}

const FRAME_MARGIN_INCHES = 3;
const MOST_FRAME_ZOOM = 2;

/** Closes in on some spots, in a room of the table's own shape, without showing what lies past its edges. */
export function framing(table: TableSize, room: Box, spots: readonly Point[]): Camera {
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

/** Stops a pan before the whole table has left the view. */
export function keptInView({ pixelsPerInch, origin }: Camera, table: TableSize, room: Box): Camera {
  const kept = (start: number, inches: number, roomStart: number, roomLength: number): number =>
    clamp(
      start,
      roomStart + KEPT_IN_VIEW_PIXELS - inches * pixelsPerInch,
      roomStart + roomLength - KEPT_IN_VIEW_PIXELS,
    );
  return {
    pixelsPerInch,
    origin: {
      x: kept(origin.x, table.widthInches, room.x, room.width),
      y: kept(origin.y, table.heightInches, room.y, room.height),
    },
  };
}
