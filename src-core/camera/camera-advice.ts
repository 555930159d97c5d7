import { formatLimit } from '../geometry/inches';
import { distanceBetween, type Point } from '../geometry/point';
import type { Units } from '../geometry/units';
import type { PixelSize } from '../pictures/straighten';
import { type CameraModel, cameraModel, type CameraSetup } from './camera-model';

export interface CameraAdvice {
  fault: 'too-low' | 'too-coarse' | 'cut-off';
  text: string;
}

/** Any lower, and a figure hides more than two of its own heights of the table behind it. */
const LEAST_DEGREES = 25;
/** Any fewer across a 1" base, and a quarter of an inch is lost in two pixels of noise. */
const LEAST_PIXELS_PER_INCH = 8;
const MOST_UNSEEN_SHARE = 0.03;
const SPOTS_A_SIDE = 12;

function spotsOn({ widthInches, heightInches }: CameraSetup): Point[] {
  const shares = Array.from({ length: SPOTS_A_SIDE }, (_, index) => (index + 0.5) / SPOTS_A_SIDE);
  return shares.flatMap((x) => shares.map((y) => ({ x: x * widthInches, y: y * heightInches })));
}

function lowAdvice({ eye }: CameraModel, spots: Point[], units: Units): CameraAdvice[] {
  const farthest = Math.max(...spots.map((spot) => distanceBetween(spot, eye)));
  const wanted = farthest * Math.tan((LEAST_DEGREES * Math.PI) / 180);
  if (eye.heightInches >= wanted) return [];
  const text =
    'The camera is too low: figures at the far side will hide each other. ' +
    `Raise it to ${formatLimit(Math.ceil(wanted), units)} or more above the table.`;
  return [{ fault: 'too-low', text }];
}

function coarseAdvice(model: CameraModel, spots: Point[]): CameraAdvice[] {
  const fewest = Math.min(...spots.map((spot) => model.pixelsPerInch(spot)));
  if (fewest >= LEAST_PIXELS_PER_INCH) return [];
  const text =
    `The picture is too coarse for this table: a base can be as little as ${Math.max(1, Math.floor(fewest))} pixels across, ` +
    `and following needs ${LEAST_PIXELS_PER_INCH}. Fill the picture with the table, or use a sharper camera.`;
  return [{ fault: 'too-coarse', text }];
}

/** What would keep this camera from following this table well, in plain words. Empty if nothing would. */
export function cameraAdvice(setup: CameraSetup, frame: PixelSize, units: Units = 'inches'): CameraAdvice[] {
  const model = cameraModel(setup, frame);
  const spots = spotsOn(setup);
  const seen = spots.filter((spot) => {
    const { x, y } = model.toPixel(spot);
    return x >= 0 && y >= 0 && x <= frame.width && y <= frame.height;
  });
  const advice = [...lowAdvice(model, seen, units), ...coarseAdvice(model, seen)];
  if (seen.length < (1 - MOST_UNSEEN_SHARE) * spots.length) {
    const text =
      'Part of the table is outside the picture, and nobody is followed there. Move the camera back.';
    advice.push({ fault: 'cut-off', text });
  }
  return advice;
}
