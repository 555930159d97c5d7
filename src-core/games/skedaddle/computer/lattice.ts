import { bearingDegrees, type Point, pointAlong, stepToward } from '../../../geometry/point';
import { nearestOnSegment, type Segment } from '../../../geometry/polygon';
import { clamp } from '../../../numbers';
import { type Footprint, footprintsOf } from '../../../table/footprints';
import type { GroundCosts } from '../../../table/paths';
import { type RouteGraph, routeGraphOf } from '../../../table/route-graph';
import { crowInches, isObstructed, legInches, type Obstacle } from '../../../table/route-obstacles';
import type { Table } from '../../../table/table';
import { keptOnTable } from '../state/pieces';

/** A table too large for this many one-inch cells gets larger ones. */
const MOST_CELLS = 15_000;
/** A base this far from cover is touching it, so the figure fires over it. */
const HUG_INCHES = 0.05;
/** Half of the sixteen directions: each link is made from both ends at once. */
const STRIDES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
  [2, 1],
  [-2, 1],
  [1, 2],
  [-1, 2],
] as const;

export interface Link {
  to: number;
  inches: number;
}

/** One place to stand in each cell of a grid, drawn up against any cover nearby. A spot is a cell's number. */
export class Lattice {
  readonly cellInches: number;
  readonly points: Point[] = [];
  /** Whether a base fits there. */
  readonly fits: Uint8Array;
  /** Whether it touches cover or flanks a door. */
  readonly isSheltered: Uint8Array;
  readonly links: Link[][];
  readonly columns: number;
  private readonly rows: number;
  private readonly graph: RouteGraph;
  private readonly obstacles: Obstacle[];

  constructor(
    private readonly table: Table,
    costs: GroundCosts,
    baseInches: number,
  ) {
    this.cellInches = Math.max(1, Math.sqrt((table.widthInches * table.heightInches) / MOST_CELLS));
    this.columns = Math.max(1, Math.floor(table.widthInches / this.cellInches));
    this.rows = Math.max(1, Math.floor(table.heightInches / this.cellInches));
    this.graph = routeGraphOf(table, costs, baseInches);
    const footprints = footprintsOf(table);
    this.obstacles = footprints.flatMap((footprint) => this.graph.obstaclesAt(footprint));
    const count = this.columns * this.rows;
    [this.fits, this.isSheltered] = [new Uint8Array(count), new Uint8Array(count)];
    this.links = Array.from({ length: count }, () => []);

    const standOffInches = baseInches / 2 + HUG_INCHES;
    const shelters = footprints.filter(
      ({ piece }) => piece.cover !== 'none' || piece.movement === 'impassable',
    );
    for (let spot = 0; spot < count; spot++) this.place(spot, shelters, standOffInches);
    for (const footprint of footprints) this.flankDoors(footprint, standOffInches);
    for (let spot = 0; spot < count; spot++) if (this.fits[spot]) this.link(spot);
  }

  pointOf(spot: number): Point {
    return this.points[spot] as Point;
  }

  /** What the rules charge for one straight leg, or Infinity where a base cannot pass. */
  legInches(from: Point, to: Point, obstacles = this.obstacles): number {
    return legInches(obstacles, this.graph.costs, this.graph.clearanceInches, from, to);
  }

  /** The spots where a base fits, in the square of cells that holds a circle. */
  around({ x, y }: Point, inches: number): number[] {
    const spots: number[] = [];
    const [west, east] = [this.columnOf(x - inches - 1), this.columnOf(x + inches + 1)];
    for (let row = this.rowOf(y - inches - 1), last = this.rowOf(y + inches + 1); row <= last; row++) {
      for (let spot = row * this.columns + west; spot <= row * this.columns + east; spot++)
        if (this.fits[spot]) spots.push(spot);
    }
    return spots;
  }

  /** The nearest spot with no wall between, or failing that the nearest of any. */
  spotAt(point: Point): number {
    const own = this.cellOf(point);
    if (this.fits[own] && crowInches(this.pointOf(own), point) < 1e-3) return own;
    const near = this.around(point, 2 * this.cellInches)
      .map((spot) => ({ spot, inches: crowInches(this.pointOf(spot), point) }))
      .sort((first, second) => first.inches - second.inches);
    const open = near.find(({ spot }) => this.legInches(point, this.pointOf(spot)) < Infinity);
    return (open ?? near[0])?.spot ?? own;
  }

  private columnOf(x: number): number {
    return clamp(Math.floor((x / this.table.widthInches) * this.columns), 0, this.columns - 1);
  }

  private rowOf(y: number): number {
    return clamp(Math.floor((y / this.table.heightInches) * this.rows), 0, this.rows - 1);
  }

  private cellOf({ x, y }: Point): number {
    return this.rowOf(y) * this.columns + this.columnOf(x);
  }

  private stand(spot: number, at: Point, isSheltered: boolean): boolean {
    const point = keptOnTable(this.table, at);
    if (isObstructed(this.obstacles, point, this.graph.clearanceInches)) return false;
    [this.points[spot], this.fits[spot], this.isSheltered[spot]] = [point, 1, Number(isSheltered)];
    return true;
  }

  private place(spot: number, shelters: readonly Footprint[], standOffInches: number): void {
    const middle = {
      x: (((spot % this.columns) + 0.5) * this.table.widthInches) / this.columns,
      y: ((Math.floor(spot / this.columns) + 0.5) * this.table.heightInches) / this.rows,
    };
    this.points[spot] = middle;
    let [nearest, least] = [undefined as Point | undefined, standOffInches + this.cellInches / 2];
    for (const footprint of shelters) {
      const outside = Math.max(
        footprint.least.x - middle.x,
        middle.x - footprint.most.x,
        footprint.least.y - middle.y,
        middle.y - footprint.most.y,
      );
      if (outside > least) continue;
      for (const { segment, opening } of footprint.spans) {
        if (opening?.kind === 'door' && opening.open) continue;
        const foot = nearestOnSegment(segment, middle);
        if (crowInches(foot, middle) < least) [nearest, least] = [foot, crowInches(foot, middle)];
      }
    }
    const hugging = nearest && stepToward(nearest, bearingDegrees(nearest, middle), standOffInches);
    if (!hugging || !this.stand(spot, hugging, true)) this.stand(spot, middle, false);
  }

  /** A spot squarely on each side, or a narrow door might have no link through it. */
  private flankDoors({ spans }: Footprint, standOffInches: number): void {
    const doors = spans.filter(({ opening }) => opening?.kind === 'door' && opening.open);
    for (const door of doors.map(({ segment }): Segment => segment)) {
      for (const turn of [90, -90]) {
        const inches = Math.max(standOffInches, this.cellInches * 0.72);
        const point = stepToward(pointAlong(...door, 0.5), bearingDegrees(...door) + turn, inches);
        this.stand(this.cellOf(point), point, true);
      }
    }
  }

  private link(spot: number): void {
    const from = this.pointOf(spot);
    const near = this.obstacles.filter(
      ({ centre, radiusInches }) => crowInches(centre, from) < radiusInches + 5 * this.cellInches,
    );
    for (const [across, down] of STRIDES) {
      const column = (spot % this.columns) + across;
      const to = spot + down * this.columns + across;
      if (column < 0 || column >= this.columns || !this.fits[to]) continue;
      const inches = this.legInches(from, this.pointOf(to), near);
      if (inches === Infinity) continue;
      this.links[spot]?.push({ to, inches });
      this.links[to]?.push({ to: spot, inches });
    }
  }
}
