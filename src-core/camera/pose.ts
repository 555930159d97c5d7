import { type Corners, mapCorners, perspectiveOnto } from '../geometry/perspective';
import type { Point } from '../geometry/point';
import type { PixelSize } from '../pictures/straighten';

export type Vector = readonly [number, number, number];

/** A point (x, y, height) in inches is seen along x·across + y·down + height·up + origin, a pixel's (x, y, 1). */
export interface Pose {
  across: Vector;
  down: Vector;
  up: Vector;
  origin: Vector;
  focalPixels: number;
}

/** What is measured: a table's size, its corners with no distortion, and the pixel that the lens is aimed at. */
interface Measures {
  widthInches: number;
  heightInches: number;
  corners: Corners;
  aim: Point;
}

/** Focal lengths, in diagonals of the picture. A typical webcam takes in 70° from corner to corner. */
const TYPICAL_FOCAL = 0.71;
const FOCAL_SPREAD = 0.35;
const FOCALS_TRIED = { shortest: 0.25, longest: 4, ratio: 1.01 };

/** The usual error in each measure: a click and a crop in diagonals of the picture, and a share of a side. */
const CORNER_SLIP = 0.0015;
const AIM_SLIP = 0.04;
const SIZE_SLIP = 0.005;

export function dot(p: Vector, q: Vector): number {
  return p[0] * q[0] + p[1] * q[1] + p[2] * q[2];
}

export function cross(p: Vector, q: Vector): Vector {
  return [p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]];
}

function surfaceOf({
  corners,
  widthInches,
  heightInches,
}: Measures): Pick<Pose, 'across' | 'down' | 'origin'> {
  const { a, b, c, d, e, f, g, h } = perspectiveOnto(corners);
  return {
    across: [a / widthInches, d / widthInches, g / widthInches],
    down: [b / heightInches, e / heightInches, h / heightInches],
    origin: [c, f, 1],
  };
}

function inSpace([x, y, depth]: Vector, aim: Point, focal: number): Vector {
  return [(x - aim.x * depth) / focal, (y - aim.y * depth) / focal, depth];
}

/** How far from square a square inch would be with this focal length: its shear and its stretch. */
function misfit(measures: Measures, focal: number): Point {
  const surface = surfaceOf(measures);
  const across = inSpace(surface.across, measures.aim, focal);
  const down = inSpace(surface.down, measures.aim, focal);
  const size = dot(across, across) + dot(down, down);
  return { x: (2 * dot(across, down)) / size, y: (dot(across, across) - dot(down, down)) / size };
}

/** The measures with each in turn off by its usual error. The aim's two come first. */
function slipsOf(measures: Measures, diagonal: number): Measures[] {
  const { aim, corners, widthInches } = measures;
  const nudged = (index: number, x: number, y: number): Measures => ({
    ...measures,
    corners: mapCorners(corners, (at, which) => (which === index ? { x: at.x + x, y: at.y + y } : at)),
  });
  return [
    { ...measures, aim: { x: aim.x + AIM_SLIP * diagonal, y: aim.y } },
    { ...measures, aim: { x: aim.x, y: aim.y + AIM_SLIP * diagonal } },
    { ...measures, widthInches: widthInches * (1 + SIZE_SLIP) },
    ...corners.flatMap((_, index) => [
      nudged(index, CORNER_SLIP * diagonal, 0),
      nudged(index, 0, CORNER_SLIP * diagonal),
    ]),
  ];
}

/** The least slips that would explain a focal length's misfit: their sum of squares, and the aim after them. */
function explain(measures: Measures, slips: Measures[], focal: number): { strain: number; aim: Point } {
  const error = misfit(measures, focal);
  const effects = slips.map((slipped) => {
    const { x, y } = misfit(slipped, focal);
    return { x: x - error.x, y: y - error.y };
  });
  let [xx, xy, yy] = [0, 0, 0];
  for (const { x, y } of effects) [xx, xy, yy] = [xx + x * x, xy + x * y, yy + y * y];
  const determinant = xx * yy - xy * xy;
  const pull = {
    x: (yy * error.x - xy * error.y) / determinant,
    y: (xx * error.y - xy * error.x) / determinant,
  };
  const aim = { ...measures.aim };
  effects.forEach((effect, index) => {
    const share = Math.max(-3, Math.min(3, -(effect.x * pull.x + effect.y * pull.y)));
    const slipped = slips[index]?.aim ?? measures.aim;
    aim.x += share * (slipped.x - measures.aim.x);
    aim.y += share * (slipped.y - measures.aim.y);
  });
  return { strain: error.x * pull.x + error.y * pull.y, aim };
}

/** From overhead every focal length fits the corners equally well, and the typical one wins. */
function likeliestLens(measures: Measures, diagonal: number): { focal: number; aim: Point } {
  const slips = slipsOf(measures, diagonal);
  let best = { cost: Infinity, focal: TYPICAL_FOCAL * diagonal, aim: measures.aim };
  for (let share = FOCALS_TRIED.shortest; share < FOCALS_TRIED.longest; share *= FOCALS_TRIED.ratio) {
    const { strain, aim } = explain(measures, slips, share * diagonal);
    // The logarithm keeps one gross error, such as a mistyped side, from buying an absurd lens.
    const cost = 8 * Math.log1p(strain / 8) + (Math.log(share / TYPICAL_FOCAL) / FOCAL_SPREAD) ** 2;
    if (cost < best.cost) best = { cost, focal: share * diagonal, aim };
  }
  return best;
}

/** The surface passes through the corners exactly. Only `up` rests on the estimated lens. */
export function poseOf(table: Omit<Measures, 'aim'>, frame: PixelSize): Pose {
  const measures = { ...table, aim: { x: frame.width / 2, y: frame.height / 2 } };
  const { focal, aim } = likeliestLens(measures, Math.hypot(frame.width, frame.height));
  const surface = surfaceOf(measures);
  const normal = cross(inSpace(surface.across, aim, focal), inSpace(surface.down, aim, focal));
  const towardsCamera = -Math.sign(dot(normal, inSpace(surface.origin, aim, focal)));
  // The normal is as long as a square inch is large, so its root is an inch.
  const scale = towardsCamera / Math.sqrt(Math.hypot(...normal));
  const [x, y, depth] = [normal[0] * scale, normal[1] * scale, normal[2] * scale];
  return {
    ...surface,
    up: [x * focal + aim.x * depth, y * focal + aim.y * depth, depth],
    focalPixels: focal,
  };
}
