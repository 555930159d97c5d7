import type { Point } from './point';
import { contains, edgesOf, type Segment } from './polygon';
import { type Lid, type Obstacle, sharesAtHeightOf, type Slope } from './sight-obstacles';
import { cutOut, type Spans } from './spans';

const RAYS = 1440;
const RAY_RADIANS = (2 * Math.PI) / RAYS;
// Half a step round, so that no ray runs along a wall that is square to the table.
const RAY_X = Float64Array.from({ length: RAYS }, (_, ray) => Math.cos((ray + 0.5) * RAY_RADIANS));
const RAY_Y = Float64Array.from({ length: RAYS }, (_, ray) => Math.sin((ray + 0.5) * RAY_RADIANS));
const FAR_INCHES = 10_000;

/** The first ray clockwise of a point. */
function rayAfter(eye: Point, { x, y }: Point): number {
  return (Math.ceil(Math.atan2(y - eye.y, x - eye.x) / RAY_RADIANS - 0.5) + RAYS) % RAYS;
}

/** Positive where the segment runs clockwise about the eye. */
function turnOf(eye: Point, segment: Segment): number {
  return (segment[0].x - eye.x) * (segment[1].y - eye.y) - (segment[0].y - eye.y) * (segment[1].x - eye.x);
}

/** Visits only the rays that cross a segment, with the distance to it. */
function sweep(eye: Point, segment: Segment, visit: (ray: number, inches: number) => void): void {
  const turn = turnOf(eye, segment);
  if (Math.abs(turn) < 1e-9) return;
  const runX = segment[1].x - segment[0].x;
  const runY = segment[1].y - segment[0].y;
  const last = rayAfter(eye, segment[turn > 0 ? 1 : 0]);
  for (let ray = rayAfter(eye, segment[turn > 0 ? 0 : 1]); ray !== last; ray = ray + 1 === RAYS ? 0 : ray + 1)
    visit(ray, turn / ((RAY_X[ray] ?? 0) * runY - (RAY_Y[ray] ?? 0) * runX));
}

function shadeUnderLid(rays: readonly Spans[], eye: Point, { outline }: Lid, share: number): void {
  const crossings = new Map<number, number[]>();
  const start = contains(outline, eye) ? [0] : [];
  for (const edge of edgesOf(outline)) {
    sweep(eye, edge, (ray, inches) => {
      if (!crossings.get(ray)?.push(inches)) crossings.set(ray, [...start, inches]);
    });
  }
  for (const [ray, inches] of crossings) {
    inches.sort((first, second) => first - second);
    for (let index = 1; index < inches.length; index += 2)
      cutOut(rays[ray] ?? [], (inches[index - 1] ?? 0) / share, (inches[index] ?? 0) / share);
  }
}

/** An obstacle, and the shares of a line's length over which the line is at its height. */
export interface Shade<Source extends Obstacle = Obstacle> {
  obstacle: Source;
  least: number;
  most: number;
}

export function shadesOn<Source extends Obstacle>(
  slope: Slope,
  obstacles: readonly Source[],
): Shade<Source>[] {
  const shades: Shade<Source>[] = [];
  for (const obstacle of obstacles) {
    const shares = sharesAtHeightOf(obstacle, slope);
    if (shares && shares[1] > 0) shades.push({ obstacle, least: shares[0], most: shares[1] });
  }
  return shades;
}

/** How far each ray goes, and the number of what stops it. */
interface Rays {
  depths: Float64Array;
  stops: Int32Array;
}

/** Ends the rays that cross a segment, and notes what ended each. It is `sweep` without a call for every ray. */
function stopAt({ depths, stops }: Rays, eye: Point, segment: Segment, share: number, stop: number): void {
  const turn = turnOf(eye, segment) / share;
  if (Math.abs(turn) < 1e-9) return;
  const runX = segment[1].x - segment[0].x;
  const runY = segment[1].y - segment[0].y;
  const last = rayAfter(eye, segment[turn > 0 ? 1 : 0]);
  for (
    let ray = rayAfter(eye, segment[turn > 0 ? 0 : 1]);
    ray !== last;
    ray = ray + 1 === RAYS ? 0 : ray + 1
  ) {
    const inches = turn / ((RAY_X[ray] ?? 0) * runY - (RAY_Y[ray] ?? 0) * runX);
    if (inches >= (depths[ray] ?? 0)) continue;
    depths[ray] = inches;
    stops[ray] = stop;
  }
}

/** For each ray, the distances that are lit. What can be seen over hides only a stretch of the ground behind it. */
function litSpans(eye: Point, depths: Float64Array, overlooked: readonly Shade[]): Spans[] {
  const rays: Spans[] = [];
  for (const depth of depths) rays.push([0, depth]);
  for (const { obstacle, least, most } of overlooked) {
    if ('outline' in obstacle) shadeUnderLid(rays, eye, obstacle, most);
    else
      sweep(eye, obstacle.segment, (ray, inches) => cutOut(rays[ray] ?? [], inches / most, inches / least));
  }
  return rays;
}

/** A patch of light, growing ray by ray. */
interface Patch {
  inner: Point[];
  outer: Point[];
  from: number;
  to: number;
}

const THINNEST_INCHES = 0.02;

/** Points in a straight line are merged, which leaves a canvas few edges to fill. */
function extend(line: Point[], eye: Point, ray: number, inches: number): void {
  const x = eye.x + (RAY_X[ray % RAYS] ?? 0) * inches;
  const y = eye.y + (RAY_Y[ray % RAYS] ?? 0) * inches;
  const before = line[line.length - 2];
  const last = line[line.length - 1];
  if (
    before &&
    last &&
    Math.abs((last.x - before.x) * (y - last.y) - (last.y - before.y) * (x - last.x)) < 1e-9
  ) {
    last.x = x;
    last.y = y;
  } else line.push({ x, y });
}

function outlinesOf(eye: Point, rays: readonly Spans[]): Point[][] {
  const patches: Patch[] = [];
  const grow = (patch: Patch, ray: number): void => {
    extend(patch.inner, eye, ray, patch.from);
    extend(patch.outer, eye, ray, patch.to);
  };
  let growing: Patch[] = [];
  rays.forEach((spans, ray) => {
    const continued: Patch[] = [];
    for (let index = 1; index < spans.length; index += 2) {
      const from = spans[index - 1] ?? 0;
      const to = spans[index] ?? 0;
      if (to - from < THINNEST_INCHES) continue;
      let patch = growing.find((other) => other.from < to && other.to > from && !continued.includes(other));
      if (!patch) {
        // Each patch reaches a ray beyond its ends, so that no seam shows where two meet.
        patch = { inner: [], outer: [], from, to };
        patches.push(patch);
        grow(patch, ray + RAYS - 1);
      }
      patch.from = from;
      patch.to = to;
      grow(patch, ray);
      continued.push(patch);
    }
    for (const patch of growing) if (!continued.includes(patch)) grow(patch, ray);
    growing = continued;
  });
  return patches.map(({ inner, outer }) => [...outer, ...inner.reverse()]);
}

/** Where, within the bounds, the far end of a slope is in sight of an eye: clockwise outlines, which may overlap. */
export function visibleFrom(eye: Point, shades: readonly Shade[], bounds: readonly Point[]): Point[][] {
  const rays = { depths: new Float64Array(RAYS).fill(FAR_INCHES), stops: new Int32Array(RAYS) };
  const { depths, stops } = rays;
  let stop = 0;
  for (const edge of edgesOf(bounds)) stopAt(rays, eye, edge, 1, ++stop);
  const overlooked: Shade[] = [];
  for (const shade of shades) {
    const { obstacle, least, most } = shade;
    if (least === 0 && 'segment' in obstacle) stopAt(rays, eye, obstacle.segment, most, ++stop);
    else overlooked.push(shade);
  }
  if (overlooked.length > 0) return outlinesOf(eye, litSpans(eye, depths, overlooked));
  const outline: Point[] = [];
  for (let ray = 0; ray < RAYS; ray++) {
    const isCorner =
      ray === 0 || ray === RAYS - 1 || stops[ray] !== stops[ray - 1] || stops[ray] !== stops[ray + 1];
    if (isCorner) extend(outline, eye, ray, depths[ray] ?? 0);
  }
  return [outline];
}
