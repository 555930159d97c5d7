import FlatQueue from 'flatqueue';
import type { Base } from '../geometry/base';
import { type Point, pointAlong } from '../geometry/point';
import { footprintsOf } from './footprints';
import type { GroundCosts } from './paths';
import { type Bend, freeBend, type RouteGraph, routeGraphOf } from './route-graph';
import { crowInches, isObstructed, legInches, type Obstacle } from './route-obstacles';
import type { Table } from './table';

/** The cheapest known way to a bend. */
export interface Arrival {
  bend: Bend;
  inches: number;
  from: Arrival | null;
  /** As the crow flies to the goal, if there is one. */
  leftInches: number;
  isSettled: boolean;
}

/** A bend must save this much, or a route would zigzag for hundredths. */
const BEND_INCHES = 0.01;

function goesRound({ outward, steepest }: Bend, runX: number, runY: number, inches: number): boolean {
  return Math.abs(outward.x * runX + outward.y * runY) <= steepest * inches;
}

/**
 * A* from a base, over the bends that a route of some length could use. Any two bends may be joined by a leg, and pricing
 * them all would take seconds, so a leg is queued at its bare length and priced only if it comes to the front.
 */
export class RouteSearch {
  private readonly graph: RouteGraph;
  private readonly obstacles: Obstacle[];
  private readonly start: Arrival;
  private readonly goal: Arrival | undefined;
  private readonly arrivals: Arrival[];
  /** A leg to price, as its two places in `arrivals`. From a place to itself, it is a priced arrival to settle. */
  private readonly queue = new FlatQueue<number>();

  /** An oval goes through a gap lengthwise, so only its narrow side counts. */
  constructor(
    table: Table,
    costs: GroundCosts,
    base: Base,
    private readonly withinInches: number,
    to?: Point,
  ) {
    this.graph = routeGraphOf(table, costs, Math.min(base.widthInches, base.lengthInches));
    const { clearanceInches } = this.graph;
    const leftFrom = (spot: Point): number => (to ? crowInches(spot, to) : 0);
    const byWayOf = (spot: Point): number => crowInches(base.centre, spot) + leftFrom(spot);
    const arrivalAt = (bend: Bend): Arrival => ({
      bend,
      inches: Infinity,
      from: null,
      leftInches: leftFrom(bend.at),
      isSettled: false,
    });
    this.obstacles = footprintsOf(table)
      .filter(
        ({ least, most }) =>
          byWayOf(pointAlong(least, most, 0.5)) <= withinInches + crowInches(least, most) + base.widthInches,
      )
      .flatMap((footprint) => this.graph.obstaclesAt(footprint));
    const bends = this.obstacles.flatMap((obstacle) => this.graph.bendsAt(obstacle));
    const usable = bends.filter((bend) => {
      const { x, y } = bend.at;
      if (x < 0 || y < 0 || x > table.widthInches || y > table.heightInches) return false;
      if (byWayOf(bend.at) > withinInches) return false;
      return (bend.fits ??= !isObstructed(this.obstacles, bend.at, clearanceInches));
    });
    this.start = arrivalAt(freeBend(base.centre));
    this.goal = to && arrivalAt(freeBend(to));
    this.arrivals = [this.start, ...usable.map(arrivalAt)];
  }

  legInches(from: Point, to: Point): number {
    return legInches(this.obstacles, this.graph.costs, this.graph.clearanceInches, from, to);
  }

  isInsideSolid(spot: Point): boolean {
    return isObstructed(this.obstacles, spot, 0);
  }

  /** The points after the start of the cheapest way to the goal. */
  waypoints(): Point[] | null {
    if (!this.goal || this.isInsideSolid(this.goal.bend.at)) return null;
    this.run();
    const points: Point[] = [];
    for (let arrival = this.goal; arrival.from; arrival = arrival.from) points.unshift(arrival.bend.at);
    return points.length > 0 ? points : null;
  }

  /** With no goal: the start, and every bend in reach. */
  reached(): Arrival[] {
    this.run();
    return this.arrivals.filter(({ isSettled }) => isSettled);
  }

  private get boundInches(): number {
    return Math.min(this.withinInches, this.goal?.inches ?? Infinity);
  }

  private run(): void {
    const { arrivals, queue, start } = this;
    if (this.isInsideSolid(start.bend.at)) return;
    start.inches = 0;
    this.settle(0);
    while (queue.length > 0 && (queue.peekValue() ?? 0) < this.boundInches) {
      const leg = queue.pop() ?? 0;
      const index = leg % arrivals.length;
      const from = arrivals[(leg - index) / arrivals.length] as Arrival;
      const to = arrivals[index] as Arrival;
      if (to.isSettled) continue;
      if (from === to) this.settle(index);
      else if (from.inches + crowInches(from.bend.at, to.bend.at) + BEND_INCHES < to.inches) {
        const inches = from.inches + this.priced(from, to) + BEND_INCHES;
        if (inches >= to.inches) continue;
        to.inches = inches;
        to.from = from;
        queue.push(index * arrivals.length + index, inches + to.leftInches);
      }
    }
  }

  private priced(from: Arrival, { bend }: Arrival): number {
    const legs = (from.bend.legs ??= new Map<Bend, number>());
    const inches = legs.get(bend) ?? this.legInches(from.bend.at, bend.at);
    legs.set(bend, inches);
    return inches;
  }

  private settle(index: number): void {
    const { arrivals, goal } = this;
    const from = arrivals[index] as Arrival;
    const { at } = from.bend;
    from.isSettled = true;
    if (goal) {
      const inches = from.inches + this.legInches(at, goal.bend.at);
      if (inches < goal.inches && inches <= this.withinInches) Object.assign(goal, { inches, from });
    }
    const { boundInches } = this;
    for (let next = 1; next < arrivals.length; next++) {
      const to = arrivals[next] as Arrival;
      if (to.isSettled) continue;
      const runX = to.bend.at.x - at.x;
      const runY = to.bend.at.y - at.y;
      const inches = Math.sqrt(runX * runX + runY * runY);
      const atBest = from.inches + inches + BEND_INCHES;
      if (atBest >= to.inches || atBest + to.leftInches >= boundInches) continue;
      // A base that starts against a wall is inside the bends' ring, and must be let out at any angle.
      if (index === 0 || (goesRound(from.bend, runX, runY, inches) && goesRound(to.bend, runX, runY, inches)))
        this.queue.push(index * arrivals.length + next, atBest + to.leftInches);
    }
  }
}
