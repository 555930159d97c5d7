import FlatQueue from 'flatqueue';
import type { Point } from '../../../geometry/point';
import { crowInches } from '../../../table/route-obstacles';
import type { TerrainPiece } from '../../../table/terrain';
import { barriersOn } from '../rules/line-of-sight';
import { groundCostsOf } from '../rules/walking';
import type { Battle } from '../state/battle-state';
import { type Doorway, doorwaysOf, regionsOf } from './doorways';
import { knownGround } from './known-ground';
import { Lattice } from './lattice';
import { QuickSight, type Standpoint } from './quick-sight';

/** Each cache of a table holds at most this many numbers. A 4′ square needs a little under it. */
const MOST_KEPT = 6_000_000;
const MOST_TABLES = 3;
/** Where there is no way at all, walking is priced at this much more than the crow flies, so that nearer is still better. */
const NO_WAY_INCHES = 500;

function keptIn<Key, Row>(rows: Map<Key, Row>, key: Key, length: number, row: Row): Row {
  if (rows.size * length > MOST_KEPT) rows.delete(rows.keys().next().value as Key);
  rows.set(key, row);
  return row;
}

/** Quick distances and sight between a table's spots. Every answer is worked out once, and is the same whenever it is. */
export class Ground extends Lattice {
  readonly regions: Int32Array;
  /** Walks lead through these, though no Move does until the door is open. */
  readonly doorways: Doorway[];
  private readonly sight: QuickSight;
  private readonly standpoints: (Standpoint | undefined)[];
  private readonly walks = new Map<number | string, Float32Array>();
  private readonly views = new Map<number, Uint8Array>();

  constructor(battle: Battle) {
    const baseInches = battle.rules.settings.baseInches.value;
    super(battle.table, groundCostsOf(battle), baseInches);
    this.regions = regionsOf(this);
    this.doorways = doorwaysOf(battle.table, this, this.regions);
    for (const { near, far, inches } of this.doorways) this.links[near]?.push({ to: far, inches });
    this.sight = new QuickSight(battle.table.terrain, barriersOn(battle).rules, baseInches);
    this.standpoints = this.points.map(() => undefined);
  }

  /** By spot, the inches of walking to or from this one. */
  inchesFrom(spot: number): Float32Array {
    return this.walks.get(spot) ?? keptIn(this.walks, spot, this.points.length, this.walkFrom([spot]));
  }

  /** By spot, the inches of walking to the nearest spot in an area. The same name must always mean the same area. */
  inchesToArea(name: string, isInside: (point: Point) => boolean): Float32Array {
    const known = this.walks.get(name);
    if (known) return known;
    const spots = this.points.flatMap((point, spot) => (this.fits[spot] && isInside(point) ? spot : []));
    return keptIn(this.walks, name, this.points.length, this.walkFrom(spots));
  }

  /** Answers with a place in `COVERS` for any other spot: the cover that it has from this one, or gives this one. */
  coversAt(spot: number, whose: 'theirs' | 'own'): (other: number) => number {
    const { length } = this.points;
    const row = this.views.get(spot) ?? keptIn(this.views, spot, length, new Uint8Array(2 * length));
    const offset = whose === 'own' ? length : 0;
    return (other) => {
      const known = row[offset + other] as number;
      if (known > 0) return known - 1;
      const [here, there] = [this.standpointOf(spot), this.standpointOf(other)];
      const cover =
        whose === 'own' ? this.sight.coverBetween(there, here) : this.sight.coverBetween(here, there);
      row[offset + other] = cover + 1;
      return cover;
    };
  }

  /** The waypoints from a point, which is at or beside `start`, to a spot, with every needless bend taken out. */
  waypoints(from: Point, start: number, goal: number): Point[] {
    const to = this.pointOf(goal);
    const walks = this.inchesFrom(start);
    const inchesTo = (spot: number): number => walks[spot] as number;
    const firstInches = this.legInches(from, this.pointOf(start));
    const path = [goal];
    for (let at = goal; at !== start; path.unshift(at)) {
      const isBefore = (link: { to: number; inches: number }): boolean =>
        inchesTo(link.to) < inchesTo(at) && inchesTo(link.to) + link.inches <= inchesTo(at) + 1e-3;
      const before = this.links[at]?.find(isBefore);
      if (!before) return [to];
      at = before.to;
    }
    const points: Point[] = [];
    for (let [reached, at, walked] = [-1, from, -firstInches]; reached < path.length - 1;) {
      const straight = path.findLastIndex(
        (spot, index) =>
          index <= reached + 1 ||
          this.legInches(at, this.pointOf(spot)) <= Math.min(inchesTo(spot) - walked + 0.01, NO_WAY_INCHES),
      );
      const spot = path[straight] as number;
      [reached, at, walked] = [straight, this.pointOf(spot), inchesTo(spot)];
      if (crowInches(at, from) > 0) points.push({ ...at });
    }
    return points;
  }

  private standpointOf(spot: number): Standpoint {
    return (this.standpoints[spot] ??= this.sight.standpointAt(this.pointOf(spot)));
  }

  private walkFrom(starts: readonly number[]): Float32Array {
    const walks = new Float64Array(this.points.length).fill(Infinity);
    const queue = new FlatQueue<number>();
    for (const start of starts) {
      walks[start] = 0;
      queue.push(start, 0);
    }
    while (queue.length > 0) {
      const walked = queue.peekValue() as number;
      const spot = queue.pop() as number;
      if (walked > (walks[spot] as number)) continue;
      for (const { to, inches } of this.links[spot] ?? []) {
        if (walked + inches >= (walks[to] as number)) continue;
        walks[to] = walked + inches;
        queue.push(to, walked + inches);
      }
    }
    const row = new Float32Array(walks);
    for (let spot = 0; spot < row.length; spot++)
      if (row[spot] === Infinity)
        row[spot] = NO_WAY_INCHES + crowInches(this.pointOf(starts[0] ?? spot), this.pointOf(spot));
    return row;
  }
}

const byContent = new Map<string, Ground>();
const terrainKeys = new WeakMap<readonly TerrainPiece[], { key: string; settings: unknown; size: number }>();

function keyOf(battle: Battle): string {
  const { terrain, widthInches, heightInches } = battle.table;
  const { settings } = battle.rules;
  const size = widthInches * 1e6 + heightInches;
  const known = terrainKeys.get(terrain);
  if (known?.settings === settings && known.size === size) return known.key;
  const key = JSON.stringify([
    size,
    settings.baseInches.value,
    groundCostsOf(battle),
    barriersOn(battle).rules,
    terrain,
  ]);
  const shared = [...byContent.keys()].find((other) => other === key) ?? key;
  terrainKeys.set(terrain, { key: shared, settings, size });
  return shared;
}

/** Found by the terrain's content, since a worker is sent a fresh copy with each question. */
export function groundOf(whole: Battle): Ground {
  const battle = { ...whole, table: { ...whole.table, terrain: knownGround(whole.table.terrain) } };
  const key = keyOf(battle);
  const ground = byContent.get(key) ?? new Ground(battle);
  byContent.delete(key);
  byContent.set(key, ground);
  if (byContent.size > MOST_TABLES) byContent.delete(byContent.keys().next().value as string);
  return ground;
}
