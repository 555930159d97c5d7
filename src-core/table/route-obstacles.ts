import { type Point, pointAlong } from '../geometry/point';
import { contains } from '../geometry/polygon';
import type { Footprint } from './footprints';
import type { GroundCosts } from './paths';
import { isWalled } from './terrain';

/** What a piece, or one unbroken run of its walls, does to a figure on the ground. */
export interface Obstacle {
  kind: 'wall' | 'solid' | 'difficult-line' | 'difficult-ground';
  /** A closed line ends on its first point. */
  line: Point[];
  isClosed: boolean;
  /** The circle that holds it. */
  centre: Point;
  radiusInches: number;
  /** The piece's narrow side. */
  depthInches: number;
}

const SAME_INCHES = 1e-6;

/** `distanceBetween` without Math.hypot, which is several times slower. */
export function crowInches(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

function obstacleOf({ piece, least, most }: Footprint, kind: Obstacle['kind'], line: Point[]): Obstacle {
  const centre = pointAlong(least, most, 0.5);
  return {
    kind,
    line,
    isClosed: crowInches(line[0] ?? centre, line.at(-1) ?? centre) < SAME_INCHES,
    centre,
    radiusInches: line.reduce((farthest, point) => Math.max(farthest, crowInches(centre, point)), 0),
    depthInches: Math.min(piece.widthInches, piece.depthInches),
  };
}

/** Twice the area of a triangle: its sign says which side of a line a point is on. */
function sideOf(from: Point, to: Point, { x, y }: Point): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

/** A piece's walls, broken only at the openings that can be passed. */
function runsOf({ piece, spans }: Footprint): Point[][] {
  const runs: Point[][] = [];
  for (const { segment, opening } of spans) {
    if (opening?.open && (opening.kind === 'door' || piece.movement === 'difficult')) continue;
    const [from, to] = segment;
    const run = runs.at(-1) ?? [];
    const [before, last] = run.slice(-2);
    if (!before || !last || crowInches(last, from) > SAME_INCHES) runs.push([from, to]);
    else if (crowInches(before, last) + crowInches(last, to) - crowInches(before, to) < 1e-9)
      run[run.length - 1] = to;
    else run.push(to);
  }
  return runs;
}

export function obstaclesOf(footprint: Footprint): Obstacle[] {
  const { piece, outline } = footprint;
  if (piece.movement === 'open') return [];
  const blocks = piece.movement === 'impassable';
  if (blocks ? isWalled(piece) : piece.kind === 'wall-line')
    return runsOf(footprint).map((run) => obstacleOf(footprint, blocks ? 'wall' : 'difficult-line', run));
  return [obstacleOf(footprint, blocks ? 'solid' : 'difficult-ground', [...outline, ...outline.slice(0, 1)])];
}

export function isBarrier({ kind }: Obstacle): boolean {
  return kind === 'wall' || kind === 'solid';
}

// A search asks this a million times, so it makes no objects and takes no root.
function squaredGap({ x, y }: Point, from: Point, to: Point): number {
  const runX = to.x - from.x;
  const runY = to.y - from.y;
  const along = ((x - from.x) * runX + (y - from.y) * runY) / (runX * runX + runY * runY || 1);
  const share = along < 0 ? 0 : along > 1 ? 1 : along;
  const offX = from.x + runX * share - x;
  const offY = from.y + runY * share - y;
  return offX * offX + offY * offY;
}

/** Whether a spot is inside something impassable, or nearer to it than a clearance. */
export function isObstructed(obstacles: readonly Obstacle[], spot: Point, clearanceInches: number): boolean {
  return obstacles.some((obstacle) => {
    const { kind, line, centre, radiusInches } = obstacle;
    const reach = radiusInches + clearanceInches;
    if ((centre.x - spot.x) ** 2 + (centre.y - spot.y) ** 2 > reach * reach || !isBarrier(obstacle))
      return false;
    return (
      line.some((to, index) => squaredGap(spot, line[index - 1] ?? to, to) < clearanceInches ** 2) ||
      (kind === 'solid' && contains(line, spot))
    );
  });
}

function crossingsOf({ line }: Obstacle, from: Point, to: Point): number {
  let count = 0;
  for (let index = 1; index < line.length; index++) {
    const start = line[index - 1] as Point;
    const end = line[index] as Point;
    if (sideOf(from, to, start) > 0 === sideOf(from, to, end) > 0) continue;
    const before = sideOf(start, end, from);
    if (before !== 0 && before * sideOf(start, end, to) <= 0) count++;
  }
  return count;
}

/** A base that starts or stops against a wall may pass that wall's corners as closely as it stands to it. */
function brushesCorner(
  { line, isClosed }: Obstacle,
  from: Point,
  to: Point,
  clearanceInches: number,
): boolean {
  const last = line.length - 1;
  for (let index = 0; index < (isClosed ? last : last + 1); index++) {
    const corner = line[index] as Point;
    const gap = squaredGap(corner, from, to) + 1e-9;
    if (gap >= clearanceInches * clearanceInches) continue;
    const before = line[index > 0 ? index - 1 : isClosed ? last - 1 : 0] as Point;
    const after = line[Math.min(index + 1, last)] as Point;
    const standsOff = (end: Point): number =>
      Math.min(squaredGap(end, before, corner), squaredGap(end, corner, after));
    if (gap < standsOff(from) && gap < standsOff(to)) return true;
  }
  return false;
}

/** Adds the stretches of a leg, as shares of it, that lie inside an outline. */
function addStretches(stretches: [number, number][], { line }: Obstacle, from: Point, to: Point): void {
  const shares: number[] = [];
  for (let index = 1; index < line.length; index++) {
    const start = line[index - 1] as Point;
    const end = line[index] as Point;
    if (sideOf(from, to, start) > 0 === sideOf(from, to, end) > 0) continue;
    const before = sideOf(start, end, from);
    shares.push(before / (before - sideOf(start, end, to)));
  }
  if (shares.length > 2) shares.sort((first, second) => first - second);
  for (let index = 1; index < shares.length; index += 2) {
    const one = shares[index - 1] as number;
    const other = shares[index] as number;
    stretches.push([Math.min(one, other), Math.min(Math.max(one, other), 1)]);
  }
}

/**
 * What `walkRoute` charges for one leg on the ground, or Infinity where a base cannot pass.
 * It gives only the number, which makes it quick enough to search with.
 */
export function legInches(
  obstacles: readonly Obstacle[],
  costs: GroundCosts,
  clearanceInches: number,
  from: Point,
  to: Point,
): number {
  const stretches: [number, number][] = [];
  let lines = 0;
  for (const obstacle of obstacles) {
    const reach = obstacle.radiusInches + clearanceInches;
    if (squaredGap(obstacle.centre, from, to) > reach * reach) continue;
    if (obstacle.kind === 'difficult-ground') addStretches(stretches, obstacle, from, to);
    else if (obstacle.kind === 'difficult-line') lines += crossingsOf(obstacle, from, to);
    else if (crossingsOf(obstacle, from, to) > 0 || brushesCorner(obstacle, from, to, clearanceInches))
      return Infinity;
  }
  let difficultShare = 0;
  let reached = 0;
  if (stretches.length > 1) stretches.sort((first, second) => first[0] - second[0]);
  for (const stretch of stretches) {
    difficultShare += Math.max(0, stretch[1] - Math.max(stretch[0], reached));
    reached = Math.max(reached, stretch[1]);
  }
  const inches = crowInches(from, to);
  return inches * (1 + difficultShare * (costs.difficultGroundCost - 1)) + lines * costs.difficultLineInches;
}
