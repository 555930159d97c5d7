import { distanceBetween, type Point, stepToward } from '../geometry/point';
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
const RING_SPOTS = 40;
const STEP_INCHES = 0.09;
/** A click may miss the miniature by this much. */
const SLIP_INCHES = 0.12;
/** Ground in light shade keeps its hue. Allowing for more would take a brown coat for a shadow on sand. */
const DEEPEST_SHADE = 0.85;
const LEAST_CONTRAST_LEVELS = 14;
/** With a lower mean vote, nothing stands there. */
const LEAST_VOTE = -0.5;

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
  return Math.sqrt(
    (red - shade * ground[0]) ** 2 + (green - shade * ground[1]) ** 2 + (blue - shade * ground[2]) ** 2,
  );
}

/** How far a colour is from all but one of the ground's, since that one may be a neighbour's. */
function strangeness(colour: Colour, grounds: readonly Colour[]): number {
  let [least, next] = [Infinity, Infinity];
  for (const ground of grounds) {
    const apart = contrast(colour, ground);
    next = Math.min(next, Math.max(least, apart));
    least = Math.min(least, apart);
  }
  return next;
}

/** The ground's colours are those of a ring that is well clear of the miniature. */
function samplesAround(frame: Pixels, model: CameraModel, middle: Point, reachInches: number): Sample[] {
  const colourOf = (at: Point): Colour => colourAt(frame, model.toPixel(at));
  const grounds = Array.from({ length: RING_SPOTS }, (_, index) =>
    colourOf(stepToward(middle, (360 * index) / RING_SPOTS, reachInches)),
  );
  const seen = gridAround(middle, reachInches).map((at) => ({
    at,
    levels: strangeness(colourOf(at), grounds),
  }));
  const telling = Math.max(LEAST_CONTRAST_LEVELS, 3 * median(seen.map(({ levels }) => levels)));
  return seen.map(({ at, levels }) => ({ x: at.x, y: at.y, vote: Math.min(1, levels / telling - 1) }));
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
