import { boundsOf } from '../geometry/bounds';
import type { Point } from '../geometry/point';
import { contains } from '../geometry/polygon';
import { clamp } from '../numbers';
import type { PixelSize } from '../pictures/straighten';
import { type CameraModel, cameraModel, type CameraSetup } from './camera-model';
import { grown, joined, type Mask, maskOf } from './cell-mask';
import type { KnownPiece } from './sighting';
import { quantile } from './surface';

/** Lengths here are in bases, so that a Go board and a town are treated alike. */
const VIEW_PIXELS_PER_BASE = { middle: 20, farthest: 14 };
const MOST_VIEW_PIXELS = 900_000;
/** An arm must cross this to reach the table, and nothing on the table does. */
const MARGIN_BASES = 2.5;
const TALLEST_BASES = 2;
const CELLS_PER_BASE = 2.5;
export const CELLS_PER_SQUARE_BASE = CELLS_PER_BASE ** 2;
/** However small the bases are said to be, a table is no more than this many long. */
const MOST_BASES = 72;

/** Which part of the first frame a view holds, and the grid of cells on which motion, light and arms are judged. */
export interface Framing {
  camera: CameraModel;
  baseInches: number;
  /** The view's top left corner in the frame, and how many of the frame's pixels make one of the view's. */
  origin: Point;
  step: number;
  view: PixelSize;
  cellPixels: number;
  grid: PixelSize;
  /** The cells that show the table's surface, and those that show it or anything standing on it. */
  surface: Mask;
  zone: Mask;
}

/** The table's edge in the frame, moved out by `margin` inches and up by `height`. */
function outlineOf(setup: CameraSetup, camera: CameraModel, margin = 0, height = 0): Point[] {
  const [width, depth] = [setup.widthInches + 2 * margin, setup.heightInches + 2 * margin];
  const shares = [0, 0.25, 0.5, 0.75];
  return [
    ...shares.map((share) => ({ x: share, y: 0 })),
    ...shares.map((share) => ({ x: 1, y: share })),
    ...shares.map((share) => ({ x: 1 - share, y: 1 })),
    ...shares.map((share) => ({ x: 0, y: 1 - share })),
  ].map(({ x, y }) => camera.toPixel({ x: x * width - margin, y: y * depth - margin }, height));
}

export function framingOf(setup: CameraSetup, frame: PixelSize, pieces: readonly KnownPiece[]): Framing {
  const { widthInches, heightInches } = setup;
  const camera = cameraModel(setup, frame);
  const longer = Math.max(widthInches, heightInches);
  const bases = pieces.map((piece) => piece.baseInches);
  const baseInches = clamp(quantile(bases, 0.5) || 1, longer / MOST_BASES, longer / 6);
  const outline = (margin: number, height: number): Point[] =>
    outlineOf(setup, camera, margin * baseInches, height * baseInches);

  const bounds = boundsOf([...outline(MARGIN_BASES, 0), ...outline(MARGIN_BASES, TALLEST_BASES)])!;
  const origin = {
    x: clamp(Math.floor(bounds.minX), 0, frame.width - 1),
    y: clamp(Math.floor(bounds.minY), 0, frame.height - 1),
  };
  const width = clamp(bounds.maxX, origin.x + 1, frame.width) - origin.x;
  const height = clamp(bounds.maxY, origin.y + 1, frame.height) - origin.y;

  const basePixelsAt = (x: number, y: number): number =>
    baseInches * camera.pixelsPerInch({ x: x * widthInches, y: y * heightInches });
  const middle = basePixelsAt(0.5, 0.5);
  const farthest = Math.min(basePixelsAt(0, 0), basePixelsAt(1, 0), basePixelsAt(1, 1), basePixelsAt(0, 1));
  const step = Math.max(
    1,
    Math.min(middle / VIEW_PIXELS_PER_BASE.middle, farthest / VIEW_PIXELS_PER_BASE.farthest),
    Math.sqrt((width * height) / MOST_VIEW_PIXELS),
  );
  const view = { width: Math.ceil(width / step - 0.5) || 1, height: Math.ceil(height / step - 0.5) || 1 };
  const cellPixels = Math.max(3, Math.round(middle / step / CELLS_PER_BASE));
  const grid = { width: Math.ceil(view.width / cellPixels), height: Math.ceil(view.height / cellPixels) };

  const within = (outlines: Point[][]): Mask =>
    maskOf(grid, (cell) => {
      const x = origin.x + ((cell % grid.width) + 0.5) * cellPixels * step;
      const y = origin.y + (Math.floor(cell / grid.width) + 0.5) * cellPixels * step;
      return outlines.some((each) => contains(each, { x, y }));
    });
  const surface = within([outline(0, 0)]);
  const zone = within([outline(0.2, 0), outline(0, 1.3)]);
  return { camera, baseInches, origin, step, view, cellPixels, grid, surface, zone };
}

/** The cells within `radius` of figures that stand at these spots. */
export function cellsAround(framing: Framing, spots: readonly Point[], radius: number): Mask {
  const { camera, baseInches, grid } = framing;
  const cells = spots.flatMap((spot) =>
    [0, 0.6, 1.2].map((up) => cellAt(framing, camera.toPixel(spot, up * baseInches))),
  );
  return grown(grid, joined(grid, [cells]), radius);
}

/** The cell that holds a pixel of the first frame, or the nearest. */
export function cellAt({ origin, step, cellPixels, grid }: Framing, { x, y }: Point): number {
  const column = clamp(Math.floor((x - origin.x) / step / cellPixels), 0, grid.width - 1);
  return clamp(Math.floor((y - origin.y) / step / cellPixels), 0, grid.height - 1) * grid.width + column;
}
