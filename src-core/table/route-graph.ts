import {
  bearingDegrees,
  distanceBetween,
  ORIGIN,
  type Point,
  pointAlong,
  stepToward,
} from '../geometry/point';
import { legsOf, runsClockwise } from '../geometry/polygon';
import { type Footprint, footprintsOf } from './footprints';
import type { GroundCosts } from './paths';
import { isBarrier, type Obstacle, obstaclesOf } from './route-obstacles';
import type { Table } from './table';

/** A place where a shortest route may bend. */
export interface Bend {
  at: Point;
  /** Away from the corner that it rounds. */
  outward: Point;
  /** The most that a leg may point along `outward`, as a sine, and still be going round that corner. */
  steepest: number;
  /** Whether the base fits there, once a search has asked. */
  fits?: boolean;
  /** The cost of each leg from here that a search has tried. */
  legs?: Map<Bend, number>;
}

/** All that a search needs of the terrain, for one width of base and one set of prices. */
export interface RouteGraph {
  /** Obstacles and their bends are worked out when a search first comes near them. */
  obstaclesAt(footprint: Footprint): Obstacle[];
  bendsAt(obstacle: Obstacle): Bend[];
  costs: GroundCosts;
  /** How near a base's centre may pass to a wall. */
  clearanceInches: number;
}

/** A base rounds a corner in straight steps of at most this, with its edge on the corner at each bend. */
const STEP_DEGREES = 45;
/** Between two such bends it cuts in to cos 22.5° of its radius. */
const CLEARANCE_SHARE = 0.92;
/** Only the centre pays for difficult ground, so it passes just outside. */
const SKIRT_INCHES = 0.01;
/** Across difficult ground this deep, it pays to turn and cross more squarely. */
const DEEP_INCHES = 2;
const CROSSING_EVERY_INCHES = 1;
const STEEPNESS_SLACK = 0.05;

export function freeBend(at: Point): Bend {
  return { at, outward: ORIGIN, steepest: 1 };
}

/** To the precision that positions are stored in, so that a found route is walked exactly. */
function stepped(from: Point, degrees: number, inches: number): Point {
  const { x, y } = stepToward(from, degrees, inches);
  return { x: Math.round(x * 1e4) / 1e4, y: Math.round(y * 1e4) / 1e4 };
}

/** Round the outside of each corner and end of a line. */
function cornerBends({ line, isClosed }: Obstacle, offsetInches: number, stepDegrees: number): Bend[] {
  const bends: Bend[] = [];
  (isClosed ? line.slice(0, -1) : line).forEach((corner, index) => {
    const before = line[index - 1] ?? line.at(isClosed ? -2 : 1) ?? corner;
    const arriving = bearingDegrees(before, corner);
    const turn = ((bearingDegrees(corner, line[index + 1] ?? before) - arriving + 540) % 360) - 180;
    const steps = Math.ceil(Math.abs(turn) / stepDegrees - 1e-6);
    for (let step = 0; step < steps; step++) {
      const degrees = arriving - Math.sign(turn) * 90 + (turn * (step + 0.5)) / steps;
      bends.push({
        at: stepped(corner, degrees, offsetInches),
        outward: stepToward(ORIGIN, degrees, 1),
        steepest: Math.sin((Math.abs(turn / steps) * Math.PI) / 360) + STEEPNESS_SLACK,
      });
    }
  });
  return bends;
}

function crossingBends({ line }: Obstacle): Bend[] {
  const outwardTurn = runsClockwise(line) ? -90 : 90;
  return legsOf(line).flatMap((edge) => {
    const parts = Math.ceil(distanceBetween(...edge) / CROSSING_EVERY_INCHES);
    const degrees = bearingDegrees(...edge) + outwardTurn;
    return Array.from({ length: Math.max(0, parts - 1) }, (_, index) =>
      freeBend(stepped(pointAlong(...edge, (index + 1) / parts), degrees, SKIRT_INCHES)),
    );
  });
}

function bendsOf(obstacle: Obstacle, radiusInches: number): Bend[] {
  if (isBarrier(obstacle)) return cornerBends(obstacle, radiusInches, STEP_DEGREES);
  const corners = cornerBends(obstacle, SKIRT_INCHES, 180);
  return obstacle.kind === 'difficult-ground' && obstacle.depthInches >= DEEP_INCHES
    ? [...corners.map(({ at }) => freeBend(at)), ...crossingBends(obstacle)]
    : corners;
}

const known = new WeakMap<readonly Footprint[], Map<string, RouteGraph>>();

/** Built on first use, and again only when the terrain is another object. */
export function routeGraphOf(table: Table, costs: GroundCosts, baseWidthInches: number): RouteGraph {
  const footprints = footprintsOf(table);
  const graphs = known.get(footprints) ?? new Map<string, RouteGraph>();
  known.set(footprints, graphs);
  const key = `${baseWidthInches} ${costs.difficultGroundCost} ${costs.difficultLineInches}`;
  const cached = graphs.get(key);
  if (cached) return cached;

  const radiusInches = Math.max(baseWidthInches / 2, SKIRT_INCHES);
  const obstacles = new Map<Footprint, Obstacle[]>();
  const bends = new Map<Obstacle, Bend[]>();
  const graph: RouteGraph = {
    obstaclesAt(footprint) {
      const found = obstacles.get(footprint) ?? obstaclesOf(footprint);
      obstacles.set(footprint, found);
      return found;
    },
    bendsAt(obstacle) {
      const found = bends.get(obstacle) ?? bendsOf(obstacle, radiusInches);
      bends.set(obstacle, found);
      return found;
    },
    costs,
    clearanceInches: radiusInches * CLEARANCE_SHARE,
  };
  graphs.set(key, graph);
  return graph;
}
