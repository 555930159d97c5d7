import type { Point } from '../../src-core/geometry/point';
import { clamp } from '../../src-core/numbers';
import { type Box, centreOf } from '../../src-core/geometry/box';

/** `origin` is where the table's top left corner falls, in CSS pixels within the view. */
export interface Viewport {
  pixelsPerInch: number;
  origin: Point;
}

export interface TableSize {
  widthInches: number;
  heightInches: number;
}

const MIN_PIXELS_PER_INCH = 1;
export const MAX_PIXELS_PER_INCH = 400;
const KEPT_IN_VIEW_PIXELS = 60;

export function toScreen({ pixelsPerInch, origin }: Viewport, spot: Point): Point {
  return { x: origin.x + spot.x * pixelsPerInch, y: origin.y + spot.y * pixelsPerInch };
}

export function toTable({ pixelsPerInch, origin }: Viewport, pixel: Point): Point {
  return { x: (pixel.x - origin.x) / pixelsPerInch, y: (pixel.y - origin.y) / pixelsPerInch };
}

export function panned(viewport: Viewport, byPixels: Point): Viewport {
  return { ...viewport, origin: { x: viewport.origin.x + byPixels.x, y: viewport.origin.y + byPixels.y } };
}

export function showing(spot: Point, pixel: Point, wantedPixelsPerInch: number): Viewport {
  const pixelsPerInch = clamp(wantedPixelsPerInch, MIN_PIXELS_PER_INCH, MAX_PIXELS_PER_INCH);
  return {
    pixelsPerInch,
    origin: { x: pixel.x - spot.x * pixelsPerInch, y: pixel.y - spot.y * pixelsPerInch },
  };
}

export function zoomedAbout(viewport: Viewport, pixel: Point, factor: number): Viewport {
  return showing(toTable(viewport, pixel), pixel, viewport.pixelsPerInch * factor);
}

export function fitted({ widthInches, heightInches }: TableSize, room: Box): Viewport {
  const pixelsPerInch = Math.min(room.width / widthInches, room.height / heightInches);
  return showing({ x: widthInches / 2, y: heightInches / 2 }, centreOf(room), pixelsPerInch);
}

/** Stops a pan before the whole table has left the view. */
export function keptInView({ pixelsPerInch, origin }: Viewport, table: TableSize, room: Box): Viewport {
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
