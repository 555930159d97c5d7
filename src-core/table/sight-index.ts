import Flatbush from 'flatbush';
import { undrafted } from '../engine/drafts';
import { type Base, radiusOf } from '../geometry/base';
import { distanceBetween, type Point, pointAlong } from '../geometry/point';
import { type Barrier, barriersOf, type SightRules } from './sight-barriers';
import type { Table } from './table';
import type { TerrainPiece } from './terrain';

export type BoxTest = (left: number, top: number, right: number, bottom: number) => boolean;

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
    readonly rules: SightRules,
  ) {
    this.all = terrain.flatMap((piece) => barriersOf(piece, rules));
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

/** Built again only when the terrain or the rules are another object. */
export function indexedBarriers(table: Table, rules: SightRules): Barriers {
  const terrain = undrafted(table.terrain);
  const known = indexed.get(terrain);
  if (known?.rules === rules) return known;
  const barriers = new Barriers(terrain, rules);
  indexed.set(terrain, barriers);
  return barriers;
}
