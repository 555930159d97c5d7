import { distanceBetween, type Point } from '../geometry/point';
import { clamp } from '../numbers';
import type { Pixels } from '../pictures/straighten';
import type { CameraModel } from './camera-model';

type Colour = readonly [number, number, number];

interface Sample extends Point {
  /** From -1 for plain ground to 1 for what is surely not. */
  vote: number;
}

const MINIATURE_INCHES = 1.3;
const BODY_RADIUS_INCHES = 0.25;
const LONGEST_LEAN_INCHES = 3;
const STEP_INCHES = 0.07;
/** A click may miss the miniature by this much. */
const SLIP_INCHES = 0.12;
/** Ground in shadow keeps its hue, and at least this share of its brightness. */
const DEEPEST_SHADE = 0.55;
const LEAST_CONTRAST_LEVELS = 14;
/** With a lower mean vote, nothing stands there. */
const LEAST_VOTE = -0.35;

function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1] ?? 0;
}

function gridAround(middle: Point, reachInches: number): Point[] {
  const steps = Math.ceil(reachInches / STEP_INCHES);
  const offsets = Array.from({ length: 2 * steps + 1 }, (_, index) => (index - steps) * STEP_INCHES);
  return offsets.flatMap((down) => offsets.map((across) => ({ x: middle.x + across, y: middle.y + down })));
}

function colourAt({ width, height, data }: Pixels, { x, y }: Point): Colour {
  const at = 4 * (clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1));
  return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
}

function contrast([red, green, blue]: Colour, ground: Colour): number {
  const shade = clamp((red + green + blue) / (ground[0] + ground[1] + ground[2] + 1), DEEPEST_SHADE, 1);
  return Math.hypot(red - shade * ground[0], green - shade * ground[1], blue - shade * ground[2]);
}

/** Most of what lies round a miniature is ground, so the usual colour there is the ground's. */
function samplesAround(frame: Pixels, model: CameraModel, middle: Point, reachInches: number): Sample[] {
  const seen = gridAround(middle, reachInches).map((at) => ({
    at,
    colour: colourAt(frame, model.toPixel(at)),
  }));
  const usual = (channel: 0 | 1 | 2): number => median(seen.map(({ colour }) => colour[channel]));
  const ground: Colour = [usual(0), usual(1), usual(2)];
  const telling = Math.max(
    LEAST_CONTRAST_LEVELS,
    3 * median(seen.map(({ colour }) => contrast(colour, ground))),
  );
  return seen.map(({ at, colour }) => ({ ...at, vote: Math.min(1, contrast(colour, ground) / telling - 1) }));
}

/**
 * Where a miniature stands, given a spot where the straightened picture shows any part of it. It tries each place from
 * which a base and a leaning body would cover that spot. If nothing stands out from the ground, the spot is the answer.
 */
export function findBase(frame: Pixels, model: CameraModel, spot: Point, baseInches: number): Point {
  const hat = model.toTable(model.toPixel(spot, MINIATURE_INCHES));
  const leanInches = Math.min(LONGEST_LEAN_INCHES, distanceBetween(spot, hat));
  const apart = distanceBetween(spot, hat) || 1;
  const away = { x: (hat.x - spot.x) / apart, y: (hat.y - spot.y) / apart };
  const covers = (base: Point, at: Point, slipInches: number): boolean => {
    const [x, y] = [at.x - base.x, at.y - base.y];
    if (x * x + y * y <= (baseInches / 2 + slipInches) ** 2) return true;
    const up = clamp(x * away.x + y * away.y, 0, leanInches);
    return (x - up * away.x) ** 2 + (y - up * away.y) ** 2 <= (BODY_RADIUS_INCHES + slipInches) ** 2;
  };

  const samples = samplesAround(frame, model, spot, baseInches + leanInches + 0.5);
  let best = { base: spot, vote: LEAST_VOTE };
  for (const base of gridAround(spot, baseInches / 2 + leanInches + SLIP_INCHES)) {
    if (!covers(base, spot, SLIP_INCHES)) continue;
    const covered = samples.filter((sample) => covers(base, sample, 0));
    const vote = covered.reduce((sum, sample) => sum + sample.vote, 0) / covered.length;
    if (vote > best.vote) best = { base, vote };
  }
  return best.base;
}
