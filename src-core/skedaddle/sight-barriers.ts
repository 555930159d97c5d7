import Flatbush from 'flatbush';
import { undrafted } from '../engine/drafts';
import { type Base, inchesToSegment, radiusOf } from '../geometry/base';
import { toTenth } from '../geometry/inches';
import { distanceBetween, type Point, pointAlong } from '../geometry/point';
import { contains, edgesOf, runsClockwise, type Segment } from '../geometry/polygon';
import type { Obstacle } from '../geometry/sight-obstacles';
import type { Battle } from './battle-state';
import type { Settings } from './rule-set';
import { edgesOfPiece, isWalled, outlineOf, type TerrainPiece, wallSpans } from './terrain';

type Part = 'body' | 'wall' | 'roof' | 'window' | 'shuttered window' | 'shut door';

/** One face of a piece that blocks sight or gives cover. */
export type Barrier = Obstacle & {
  piece: TerrainPiece;
  part: Part;
  /** The whole piece, clockwise. */
  footprint: readonly Point[];
  /** For a building or a wall line: the whole of the wall that this is a part of. */
  wall: Segment | null;
};

function barriersOf(piece: TerrainPiece, settings: Settings): Barrier[] {
  if (piece.sight === 'clear' && piece.cover === 'none') return [];
  // However low it is, a piece does what its settings say for figures on the ground.
  const least = piece.sight === 'blocks' ? settings.eyeHeightInches : settings.coverHeightInches;
  const topInches = Math.max(piece.heightInches, least.value);
  const outline = outlineOf(piece);
  const footprint = runsClockwise(outline) ? outline : outline.toReversed();
  const upright = (
    segment: Segment,
    wall: Segment | null,
    part: Part,
    bottom = 0,
    top = topInches,
  ): Barrier[] =>
    bottom < topInches && top > 0
      ? [{ segment, bottomInches: bottom, topInches: Math.min(top, topInches), piece, part, footprint, wall }]
      : [];
  const lid = (part: Part): Barrier => ({ outline, topInches, piece, part, footprint, wall: null });
  if (!isWalled(piece))
    return [...edgesOf(footprint).flatMap((edge) => upright(edge, null, 'body')), lid('body')];

  const walls = edgesOfPiece(piece, outline).flatMap((wall, edge) => {
    const openings = piece.openings.filter((one) => one.edge === edge).map((one) => ({ ...one, edge: 0 }));
    const spans = wallSpans({ ...piece, kind: 'wall-line', openings }, [...wall]);
    return spans.flatMap(({ segment, opening }) => {
      if (!opening) return upright(segment, wall, piece.kind === 'building' ? 'wall' : 'body');
      const isDoor = opening.kind === 'door';
      if (!opening.open) return upright(segment, wall, isDoor ? 'shut door' : 'shuttered window');
      return [
        ...upright(segment, wall, 'wall', settings.openingTopInches.value),
        ...(isDoor ? [] : upright(segment, wall, 'window', 0, settings.windowSillInches.value)),
      ];
    });
  });
  return piece.kind === 'building' ? [...walls, lid('roof')] : walls;
}

type BoxTest = (left: number, top: number, right: number, bottom: number) => boolean;

function boxOf(points: readonly Point[], marginInches = 0): [number, number, number, number] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return [left - marginInches, top - marginInches, right + marginInches, bottom + marginInches];
}

/** A long slanting line is searched a stretch at a time, since one box round it would hold most of the table. */
const STRETCH_INCHES = 10;

/** Distances are judged to a tenth, so a search reaches a little farther than asked. */
const ROUNDING_INCHES = 0.1;

/** A table's barriers, indexed by place. */
export class Barriers {
  readonly blocking: readonly Barrier[];
  private readonly all: readonly Barrier[];
  private readonly index: Flatbush | undefined;

  constructor(
    terrain: readonly TerrainPiece[],
    readonly settings: Settings,
  ) {
    this.all = terrain.flatMap((piece) => barriersOf(piece, settings));
    this.blocking = this.all.filter(({ piece }) => piece.sight === 'blocks');
    if (this.all.length === 0) return;
    this.index = new Flatbush(this.all.length);
    for (const one of this.all) this.index.add(...boxOf('segment' in one ? one.segment : one.outline));
    this.index.finish();
  }

  /** Those in the box round a base. */
  near(base: Base, marginInches = 0): Barrier[] {
    const box = boxOf([base.centre], radiusOf(base) + marginInches + ROUNDING_INCHES);
    return this.listed(this.index?.search(...box) ?? []);
  }

  /** Those that may lie between two bases. */
  between(from: Base, to: Base, passes: BoxTest): Barrier[] {
    const found = new Set<number>();
    for (const stretch of this.stretches(from, to, passes)) for (const at of stretch) found.add(at);
    return this.listed([...found]);
  }

  /** One between two bases that passes a test. The search stops there, so those near `from` are cheap to find. */
  findBetween(
    from: Base,
    to: Base,
    passes: BoxTest,
    test: (barrier: Barrier) => boolean,
  ): Barrier | undefined {
    for (const stretch of this.stretches(from, to, passes)) {
      const found = this.listed(stretch).find(test);
      if (found) return found;
    }
    return undefined;
  }

  private *stretches(from: Base, to: Base, passes: BoxTest): Generator<number[]> {
    if (!this.index) return;
    const radius = Math.max(radiusOf(from), radiusOf(to)) + ROUNDING_INCHES;
    const count = Math.ceil(distanceBetween(from.centre, to.centre) / STRETCH_INCHES) || 1;
    for (let stretch = 0; stretch < count; stretch++) {
      const ends = [stretch, stretch + 1].map((end) => pointAlong(from.centre, to.centre, end / count));
      const [left, top, right, bottom] = boxOf(ends, radius);
      yield this.index.search(left, top, right, bottom, (_, x0, y0, x1, y1) => passes(x0, y0, x1, y1));
    }
  }

  /** In the table's order, so that ties fall the same way however the table is turned. */
  private listed(found: number[]): Barrier[] {
    return found.sort((first, second) => first - second).map((at) => this.all[at] as Barrier);
  }
}

const indexed = new WeakMap<readonly TerrainPiece[], Barriers>();

export function barriersOn(battle: Battle): Barriers {
  const [terrain, settings] = [undrafted(battle.table.terrain), undrafted(battle.rules.settings)];
  const known = indexed.get(terrain);
  if (known?.settings === settings) return known;
  const barriers = new Barriers(terrain, settings);
  indexed.set(terrain, barriers);
  return barriers;
}

/** Inside a piece's outline, or on top of it. */
export function standsWithin({ centre }: Base, { piece, footprint }: Barrier): boolean {
  return piece.kind !== 'wall-line' && contains(footprint, centre);
}

export function isWithin(base: Base, segment: Segment, reachInches: number): boolean {
  return toTenth(inchesToSegment(base, segment)) <= reachInches;
}
