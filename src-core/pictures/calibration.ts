import { cornersOf } from '../geometry/bounds';
import { formatInches, formatLimit } from '../geometry/inches';
import {
  type CornerFault,
  cornerFault,
  type Corners,
  sideLengths,
  trueShape,
  turnedRight,
} from '../geometry/perspective';
import { distanceBetween, type Point } from '../geometry/point';
import { MAX_TABLE_INCHES, MIN_TABLE_INCHES } from '../table/table';
import type { PixelSize } from './straighten';
import type { Units } from '../geometry/units';

/** Which part of a picture is the table, in pixels, and how large that is in life. */
export interface Calibration {
  corners: Corners;
  widthInches: number;
  heightInches: number;
  /** The lens's radial distortion, as `lensOf` takes it. None if left out. */
  bend?: number | undefined;
}

export type Calibrated = Calibration | { objection: string };

/** Two points on a flat map, in pixels, and the real length between them. */
export interface MapScale {
  ends: readonly [Point, Point];
  lengthInches: number;
  quarterTurns: number;
}

export const LONGEST_BACKDROP_PIXELS = 4096;
const LEAST_SCALE_PIXELS = 10;
/** Focal lengths either side of a phone's main camera, in shares of the picture's longer side. */
const LENSES = [0.5, 1];
const NEARLY_SQUARE = 1.15;

const CORNER_OBJECTIONS: Record<CornerFault, string> = {
  together: 'Two handles are on the same spot. Drag each to a corner of its own.',
  'in-line': 'Three handles are in a line. Drag each to a corner of the table.',
  crossed: 'Two edges cross. Swap their handles, so that 1, 2, 3 and 4 run clockwise.',
  dented: 'One handle is inside the other three. Drag it out to its corner.',
  mirrored: 'The table would be mirrored. Swap handles 2 and 4, so that they run clockwise.',
};

/** Roughly where a table is, seen from a player's side of it. */
export function likelyCorners({ width, height }: PixelSize): Corners {
  const at = (across: number, down: number): Point => ({ x: across * width, y: down * height });
  return [at(0.22, 0.2), at(0.78, 0.2), at(0.92, 0.85), at(0.08, 0.85)];
}

/** From edge to edge, so that a map of known width needs no dragging. */
export function scaleAcross({ width, height }: PixelSize, lengthInches: number): MapScale {
  const y = height / 2;
  return {
    ends: [
      { x: 0, y },
      { x: width, y },
    ],
    lengthInches,
    quarterTurns: 0,
  };
}

/** Objects, and does not clamp: a size typed in feet would otherwise pass as the smallest table. */
function withinLimits(calibration: Calibration, advice: string, units: Units): Calibrated {
  const { widthInches, heightInches } = calibration;
  if ([widthInches, heightInches].every((side) => side >= MIN_TABLE_INCHES && side <= MAX_TABLE_INCHES))
    return calibration;
  return {
    objection:
      `That makes the table ${formatInches(widthInches, units)} by ${formatInches(heightInches, units)}, but its sides must ` +
      `be ${formatLimit(MIN_TABLE_INCHES, units)} to ${formatLimit(MAX_TABLE_INCHES, units)}. ${advice}`,
  };
}

export function calibratePhoto(calibration: Calibration, units: Units = 'inches'): Calibrated {
  const fault = cornerFault(calibration.corners);
  return fault
    ? { objection: CORNER_OBJECTIONS[fault] }
    : withinLimits(calibration, 'Check the units.', units);
}

/** Whether the edge that was typed as the longer looks the shorter, whatever the lens. */
export function looksSwapped(
  { width, height }: PixelSize,
  { corners, widthInches, heightInches }: Calibration,
): boolean {
  const typedShape = widthInches / heightInches;
  if (Math.max(typedShape, 1 / typedShape) < NEARLY_SQUARE) return false;
  const middle = { x: width / 2, y: height / 2 };
  const looksWide = (lens: number): boolean => trueShape(corners, middle, lens * Math.max(width, height)) > 1;
  return LENSES.every((lens) => (typedShape > 1 ? !looksWide(lens) : looksWide(lens)));
}

export function calibrateMap(
  { width, height }: PixelSize,
  scale: MapScale,
  units: Units = 'inches',
): Calibrated {
  const apartPixels = distanceBetween(...scale.ends);
  if (apartPixels < LEAST_SCALE_PIXELS)
    return { objection: 'The two handles are too close to give a scale. Drag them apart.' };
  let corners: Corners = cornersOf(0, 0, width, height);
  for (let turns = 0; turns < scale.quarterTurns; turns++) corners = turnedRight(corners);
  const [topPixels, rightPixels] = sideLengths(corners);
  const inches = (pixels: number): number =>
    Math.round((100 * pixels * scale.lengthInches) / apartPixels) / 100;
  return withinLimits(
    { corners, widthInches: inches(topPixels), heightInches: inches(rightPixels) },
    'Check the length.',
    units,
  );
}

/** As fine as the picture's sharpest edge, within a limit. */
export function straightenedSize(
  { corners, widthInches, heightInches }: Calibration,
  longestPixels: number,
): PixelSize {
  const [top, right, bottom, left] = sideLengths(corners);
  const pixelsPerInch = Math.min(
    Math.max(Math.max(top, bottom) / widthInches, Math.max(left, right) / heightInches),
    longestPixels / Math.max(widthInches, heightInches),
  );
  const pixels = (inches: number): number => Math.max(1, Math.round(inches * pixelsPerInch));
  return { width: pixels(widthInches), height: pixels(heightInches) };
}
