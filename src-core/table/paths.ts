import { toTenth } from '../geometry/inches';
import { distanceBetween, type Point, pointAlong } from '../geometry/point';
import { contains, legsOf, type Segment } from '../geometry/polygon';
import type { Table } from './table';
import { crossingsAlong, type EdgeCrossing, footprintsNear } from './footprints';
import { roofAt } from './terrain-roofs';
import { isWalled, type TerrainPiece } from './terrain';
import { topOf } from './terrain-kinds';
import { isLoneOpening, theName } from './terrain-naming';

/** The player's choices on the way to a spot. */
export interface Course {
  corners: Point[];
  /** Whether it ends on the roof there, if any. Unless the player says, whoever is up stays up. */
  roof?: boolean;
}

export const STRAIGHT: Course = { corners: [] };

/** What a game charges for hard going. */
export interface GroundCosts {
  /** Inches spent for each inch up or down. */
  climbCost: number;
  /** Inches spent for each inch of difficult ground. */
  difficultGroundCost: number;
  /** For crossing a difficult wall line. */
  difficultLineInches: number;
}

interface Walker {
  position: Point;
  elevationInches: number;
}

/** Something that a path goes through and should not. */
interface Barrier {
  at: Point;
  /** "a wall of the Saloon" */
  name: string;
}

interface Climb {
  at: Point;
  /** Negative going down. */
  riseInches: number;
  /** Up something that no horse can get onto. */
  isSheer: boolean;
}

/** The way that a base's centre goes, and what it costs. */
export interface Route {
  points: Point[];
  difficult: Segment[];
  climbs: Climb[];
  barriers: Barrier[];
  /** Along the ground, as a tape would read it. */
  groundInches: number;
  /** What difficult ground adds, and what climbing does. */
  difficultInches: number;
  climbInches: number;
  endElevationInches: number;
}

export function costInches({ groundInches, difficultInches, climbInches }: Route): number {
  return toTenth(groundInches + difficultInches + climbInches);
}

/** Part of a leg that crosses no edge, so that the same pieces lie under all of it. */
interface Stretch {
  line: Segment;
  under: TerrainPiece[];
  roof: TerrainPiece | undefined;
  /** The edges at its far end. */
  meets: EdgeCrossing[];
}

const SAME_SHARE = 1e-7;

function stretchesOf(table: Table, leg: Segment): Stretch[] {
  const near = footprintsNear(table, leg);
  const crossings = crossingsAlong(near, leg);
  const stretches: Stretch[] = [];
  let reached = 0;
  for (const end of [...crossings.map(({ share }) => share), 1]) {
    if (end - reached < SAME_SHARE) continue;
    const middle = pointAlong(...leg, (reached + end) / 2);
    const under = near
      .filter(({ piece, outline }) => piece.kind !== 'wall-line' && contains(outline, middle))
      .map(({ piece }) => piece);
    stretches.push({
      line: [pointAlong(...leg, reached), pointAlong(...leg, end)],
      under,
      roof: roofAt({ ...table, terrain: under }, middle),
      meets: crossings.filter(({ share }) => Math.abs(share - end) < SAME_SHARE),
    });
    reached = end;
  }
  return stretches;
}

function isInTheWay({ heightInches }: TerrainPiece, elevationInches: number): boolean {
  return elevationInches === 0 || elevationInches < heightInches;
}

/** An open door is no barrier. A window is, open or not. */
function barrierName({ piece, opening }: EdgeCrossing): string | null {
  if (!isWalled(piece) || piece.movement !== 'impassable') return null;
  if (!opening) return piece.kind === 'building' ? `a wall of ${theName(piece)}` : theName(piece);
  const whose = isLoneOpening(piece) ? '' : ` of ${theName(piece)}`;
  if (opening.kind === 'window') return `a window${whose}`;
  return opening.open ? null : `a shut door${whose}`;
}

/** Whether a wall or a shut door or window stands between two spots, as high as the higher of them. */
export function isWalledOff(table: Table, line: Segment, elevationInches: number): boolean {
  return crossingsAlong(footprintsNear(table, line), line).some(
    ({ piece, opening }) => isWalled(piece) && !opening?.open && isInTheWay(piece, elevationInches),
  );
}

/** A figure keeps to the roofs that it starts on until they end, and climbs the last ones where it reaches them. */
function elevationsAlong(
  stretches: readonly Stretch[],
  heightOf: (roof: TerrainPiece | undefined) => number,
  startsUp: boolean,
  endsUp: boolean,
): number[] {
  const firstGround = stretches.findIndex(({ roof }) => !roof);
  const lastGround = stretches.findLastIndex(({ roof }) => !roof);
  return stretches.map(({ roof }, index) => {
    const isUp = (startsUp && (firstGround < 0 || index < firstGround)) || (endsUp && index > lastGround);
    return isUp ? heightOf(roof) : 0;
  });
}

/** Walks a figure from where it stands through some waypoints, the last being where it stops. */
export function walkRoute(
  table: Table,
  costs: GroundCosts,
  figure: Walker,
  waypoints: readonly Point[],
  roof?: boolean,
): Route {
  const points = [{ ...figure.position }, ...waypoints].filter(
    (point, index, all) => index === 0 || distanceBetween(point, all[index - 1] ?? point) > 0,
  );
  const stop = points.at(-1) ?? figure.position;
  const startsUp = figure.elevationInches > 0;
  const endsUp = roof ?? startsUp;
  const startRoofId = startsUp ? roofAt(table, figure.position)?.id : undefined;
  const heightOf = (top: TerrainPiece | undefined): number =>
    top && top.id === startRoofId ? figure.elevationInches : (top?.heightInches ?? 0);
  const route: Route = {
    points,
    difficult: [],
    climbs: [],
    barriers: [],
    groundInches: 0,
    difficultInches: 0,
    climbInches: 0,
    endElevationInches: figure.elevationInches,
  };
  const climbTo = (elevationInches: number, at: Point, top?: TerrainPiece): void => {
    const riseInches = elevationInches - route.endElevationInches;
    const isSheer = riseInches > 0 && top !== undefined && topOf(top.kind) === 'climbed';
    if (riseInches !== 0) route.climbs.push({ at, riseInches, isSheer });
    route.climbInches += Math.abs(riseInches) * costs.climbCost;
    route.endElevationInches = elevationInches;
  };
  const bar = (name: string | null, at: Point): void => {
    if (name && !route.barriers.some((barrier) => barrier.name === name)) route.barriers.push({ at, name });
  };

  const stretches = legsOf(points).flatMap((leg) => stretchesOf(table, leg));
  const elevations = elevationsAlong(stretches, heightOf, startsUp, endsUp);
  stretches.forEach(({ line, under, roof: top, meets }, index) => {
    const [elevation = 0, nextElevation = 0] = elevations.slice(index, index + 2);
    const inches = distanceBetween(...line);
    const underfoot = under.filter((piece) => isInTheWay(piece, elevation));
    climbTo(elevation, line[0], top);
    route.groundInches += inches;
    if (underfoot.some(({ movement }) => movement === 'difficult')) {
      route.difficult.push(line);
      route.difficultInches += inches * (costs.difficultGroundCost - 1);
    }
    for (const piece of underfoot) {
      if (piece.movement === 'impassable' && !isWalled(piece)) bar(theName(piece), line[0]);
    }
    const walls = meets.filter(({ piece }) => isInTheWay(piece, Math.max(elevation, nextElevation)));
    for (const wall of walls) bar(barrierName(wall), line[1]);
    if (walls.some(isDifficultLine)) route.difficultInches += costs.difficultLineInches;
  });
  const endRoof = endsUp ? roofAt(table, stop) : undefined;
  climbTo(heightOf(endRoof), stop, endRoof);
  return route;
}

/** A wall line has no depth to wade through, so it has a price of its own. */
function isDifficultLine({ piece, opening }: EdgeCrossing): boolean {
  return piece.kind === 'wall-line' && piece.movement === 'difficult' && !opening?.open;
}
