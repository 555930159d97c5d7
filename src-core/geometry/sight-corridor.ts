import { clamp } from '../numbers';
import { type Base, farthestPoint } from './base';
import { bearingDegrees, distanceBetween, type Point, stepToward } from './point';
import { edgesOf } from './polygon';
import { HAIR, leanToward, type Obstacle, sharesAtHeightOf, type Slope } from './sight-obstacles';
import { pairsOf, type Span, without } from './spans';

/** A place in a corridor: a share of its length, and inches to the right of its centre line. */
export interface Place {
  share: number;
  side: number;
}

/** The part of an obstacle that is at the height of a corridor's lines. */
export interface Cut<Source> {
  source: Source;
  start: Place;
  end: Place;
}

/** A line down a corridor, by how far to the right of each centre it starts and ends. */
export interface Lane {
  fromSide: number;
  toSide: number;
}

// One base may stand right above another.
const SHORTEST_INCHES = 0.001;

/**
 * All the lines from one base's width to another's. The two widths are parallel, so a line's height depends only
 * on how far along it is, and sight in three dimensions becomes a flat problem.
 */
export class Corridor {
  private readonly degrees: number;
  private readonly along: Point;
  private readonly lengthInches: number;
  private readonly halfWidthInches: number;

  constructor(
    private readonly from: Base,
    private readonly to: Base,
  ) {
    this.degrees = bearingDegrees(from.centre, to.centre);
    this.along = stepToward({ x: 0, y: 0 }, this.degrees, 1);
    this.lengthInches = Math.max(SHORTEST_INCHES, distanceBetween(from.centre, to.centre));
    this.halfWidthInches = Math.max(this.halfWidthOf(from), this.halfWidthOf(to));
  }

  pointAt({ share, side }: Place): Point {
    const { x, y } = this.along;
    const inches = share * this.lengthInches;
    return { x: this.from.centre.x + x * inches - y * side, y: this.from.centre.y + y * inches + x * side };
  }

  /** Whether anything in a box could lie in the corridor. */
  passes = (left: number, top: number, right: number, bottom: number): boolean => {
    const { x, y } = this.along;
    const side = this.sideOf({ x: (left + right) / 2, y: (top + bottom) / 2 });
    const spread = (Math.abs(y) * (right - left) + Math.abs(x) * (bottom - top)) / 2;
    return Math.abs(side) <= spread + this.halfWidthInches + HAIR;
  };

  /** The width of the base at one end, short of any wall that crosses it. */
  widthAt(end: 'from' | 'to', heightInches: number, walls: readonly Obstacle[]): Span {
    const base = this[end];
    const half = this.halfWidthOf(base);
    const reach = (side: number): number => {
      const edge = stepToward(base.centre, this.degrees + 90, side);
      return this.sideOf(leanToward(base.centre, edge, heightInches, walls));
    };
    return [reach(-half), reach(half)];
  }

  cutsBy<Source extends Obstacle>(obstacles: readonly Source[], slope: Slope): Cut<Source>[] {
    const cuts: Cut<Source>[] = [];
    for (const source of obstacles) {
      const shares = sharesAtHeightOf(source, slope);
      if (!shares) continue;
      const [least, most] = [Math.max(HAIR, shares[0]), Math.min(1 - HAIR, shares[1])];
      if (least > most) continue;
      if ('segment' in source) {
        const [start, end] = [this.placeOf(source.segment[0]), this.placeOf(source.segment[1])];
        if (Math.max(start.share, end.share) < least || Math.min(start.share, end.share) > most) continue;
        cuts.push({ source, start: clamped(start, end, least, most), end: clamped(end, start, least, most) });
      } else {
        for (const [left, right] of this.sliceOf(source.outline, least))
          cuts.push({ source, start: { share: least, side: left }, end: { share: least, side: right } });
      }
    }
    return cuts;
  }

  /** Whether one obstacle stops every line by itself. */
  isBarredBy(obstacle: Obstacle, slope: Slope): boolean {
    return this.cutsBy([obstacle], slope).some((cut) =>
      barsAll(cut, -this.halfWidthInches, this.halfWidthInches),
    );
  }

  private sliceOf(outline: readonly Point[], share: number): Span[] {
    const sides = edgesOf(outline).flatMap(([from, to]) => {
      const [start, end] = [this.placeOf(from), this.placeOf(to)];
      return start.share < share === end.share < share ? [] : clamped(start, end, share, share).side;
    });
    return pairsOf(sides.sort((first, second) => first - second));
  }

  private halfWidthOf(base: Base): number {
    return this.sideOf(farthestPoint(base, this.degrees + 90));
  }

  private sideOf({ x, y }: Point): number {
    return (y - this.from.centre.y) * this.along.x - (x - this.from.centre.x) * this.along.y;
  }

  private placeOf(point: Point): Place {
    const inches =
      (point.x - this.from.centre.x) * this.along.x + (point.y - this.from.centre.y) * this.along.y;
    return { share: inches / this.lengthInches, side: this.sideOf(point) };
  }
}

function barsAll({ start, end }: Cut<unknown>, left: number, right: number): boolean {
  return Math.min(start.side, end.side) < left && Math.max(start.side, end.side) > right;
}

function clamped(place: Place, other: Place, least: number, most: number): Place {
  const share = clamp(place.share, least, most);
  if (share === place.share) return place;
  const part = (share - place.share) / (other.share - place.share);
  return { share, side: place.side + (other.side - place.side) * part };
}

/** What a cut hides of the far end, from an eye at the near one. */
export function shadowOf({ start, end }: Cut<unknown>, eyeSide: number): Span {
  const first = eyeSide + (start.side - eyeSide) / start.share;
  const second = eyeSide + (end.side - eyeSide) / end.share;
  return first < second ? [first, second] : [second, first];
}

/** Where a lane meets a cut; for one that misses, the cut's nearer end. */
export function meeting({ start, end }: Cut<unknown>, { fromSide, toSide }: Lane): Place {
  const offset = ({ share, side }: Place): number => side - fromSide - (toSide - fromSide) * share;
  const [first, second] = [offset(start), offset(end)];
  if (first * second >= 0) return Math.abs(first) < Math.abs(second) ? start : end;
  const part = first / (first - second);
  return {
    share: start.share + (end.share - start.share) * part,
    side: start.side + (end.side - start.side) * part,
  };
}

/** No sight passes a crack, such as that where two walls meet. */
const NARROWEST_GAP_INCHES = 0.0201;
/** Shares of the way from a base's centre to its left (−) or right edge. */
const LEANS = [0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1, 1];

function lanesFrom(near: Span, far: Span, cuts: readonly Cut<unknown>[]): Lane[] {
  const narrowest = Math.min(NARROWEST_GAP_INCHES, (far[1] - far[0]) / 2);
  const lanes: Lane[] = [];
  for (const lean of LEANS) {
    const fromSide = near[lean < 0 ? 0 : 1] * Math.abs(lean);
    const shadows = cuts.map((cut) => shadowOf(cut, fromSide));
    const gaps = without([far], shadows).filter(([from, to]) => to - from >= narrowest);
    if (gaps.length === 0) continue;
    const [from, to] = gaps.reduce((widest, gap) => (gap[1] - gap[0] > widest[1] - widest[0] ? gap : widest));
    const seesCentre = gaps.some((gap) => gap[0] < -narrowest && gap[1] > narrowest);
    lanes.push({ fromSide, toSide: seesCentre ? 0 : (from + to) / 2 });
  }
  return lanes;
}

/**
 * Lines that pass every cut, the most central first. Eyes are tried across one width against the whole of the
 * other, and from both ends, so that the answer is the same whoever looks.
 */
export function openLanes(near: Span, far: Span, cuts: readonly Cut<unknown>[]): Lane[] {
  const [left, right] = [Math.min(near[0], far[0]), Math.max(near[1], far[1])];
  if (cuts.some((cut) => barsAll(cut, left, right))) return [];
  const forward = lanesFrom(near, far, cuts);
  if (forward.length > 0) return forward;
  const mirror = ({ share, side }: Place): Place => ({ share: 1 - share, side });
  const mirrored = cuts.map(({ source, start, end }) => ({ source, start: mirror(start), end: mirror(end) }));
  return lanesFrom(far, near, mirrored).map(({ fromSide, toSide }) => ({
    fromSide: toSide,
    toSide: fromSide,
  }));
}
