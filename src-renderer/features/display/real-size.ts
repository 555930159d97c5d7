import type { Point } from '../../../src-core/geometry/point';
import { clamp } from '../../../src-core/numbers';
import type { TableSize } from '../../table/viewport';
import type { Size } from '../../../src-core/geometry/box';

const FOLLOW_MARGIN_INCHES = 2;

export function screenName({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** A screen's pixels to an inch from its diagonal in inches, or the reverse: the sum is the same. */
export function acrossDiagonal({ width, height }: Size, inchesOrDensity: number): number {
  return Math.hypot(width, height) / inchesOrDensity;
}

/** The nearest centre that wastes no screen past the table's edges. A side that fits is centred. */
export function viewCentre(table: TableSize, view: TableSize, wanted: Point | null): Point {
  const along = (tableInches: number, viewInches: number, at = tableInches / 2): number =>
    viewInches >= tableInches ? tableInches / 2 : clamp(at, viewInches / 2, tableInches - viewInches / 2);
  return {
    x: along(table.widthInches, view.widthInches, wanted?.x),
    y: along(table.heightInches, view.heightInches, wanted?.y),
  };
}

export function isWellInView(view: TableSize, centre: Point, spot: Point): boolean {
  return (
    Math.abs(spot.x - centre.x) <= view.widthInches / 2 - FOLLOW_MARGIN_INCHES &&
    Math.abs(spot.y - centre.y) <= view.heightInches / 2 - FOLLOW_MARGIN_INCHES
  );
}
