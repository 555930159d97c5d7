import { toTenth } from '../../../../../src-core/geometry/inches';
import { ORIGIN, type Point, stepToward } from '../../../../../src-core/geometry/point';
import { toUnits, type Units } from '../../../../../src-core/geometry/units';
import type { Battle, Edge } from '../../../../../src-core/games/skedaddle/state/battle-state';
import type { Table } from '../../../../../src-core/table/table';
import {
  outlineOf,
  TERRAIN_KINDS,
  type TerrainKind,
  type TerrainPiece,
} from '../../../../../src-core/table/terrain';

/** What a tape reads from a table edge to the nearest part of a thing. Negative where the thing overhangs. */
export interface Gap {
  edge: Edge;
  inches: number;
}

/** One thing to lay on the real table. */
export interface Entry {
  /** A building's number, or else letters. */
  key: string;
  name: string;
  /** Null for an animal, whose outline is its centre alone. */
  piece: TerrainPiece | null;
  outline: Point[];
  across: Gap;
  down: Gap;
}

const ROUND_KINDS: readonly TerrainKind[] = ['barrel', 'rock', 'cactus', 'objective'];
const OVAL = Array.from({ length: 72 }, (_, step) => stepToward(ORIGIN, step * 5, 0.5));
/** I and O would be read as numbers. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';

function lettersFor(index: number): string {
  const before = index < LETTERS.length ? '' : lettersFor(Math.floor(index / LETTERS.length) - 1);
  return before + LETTERS.charAt(index % LETTERS.length);
}

export function isOval({ kind, points }: TerrainPiece): boolean {
  return !points && ROUND_KINDS.includes(kind);
}

/** To a tenth, with no unit. */
export function figureOf(inches: number, units: Units): string {
  return String(toTenth(toUnits(inches, units)));
}

function nearerGap(along: readonly number[], lengthInches: number, start: Edge, end: Edge): Gap {
  const [before, after] = [Math.min(...along), lengthInches - Math.max(...along)];
  return before <= after + 1e-6 ? { edge: start, inches: before } : { edge: end, inches: after };
}

function touchesTable({ widthInches, heightInches }: Table, outline: readonly Point[]): boolean {
  const overlaps = (axis: 'x' | 'y', inches: number): boolean =>
    outline.some((spot) => spot[axis] >= 0) && outline.some((spot) => spot[axis] <= inches);
  return overlaps('x', widthInches) && overlaps('y', heightInches);
}

function inListOrder(first: TerrainPiece, second: TerrainPiece): number {
  return (
    (first.number ?? Number.MAX_SAFE_INTEGER) - (second.number ?? Number.MAX_SAFE_INTEGER) ||
    TERRAIN_KINDS.indexOf(first.kind) - TERRAIN_KINDS.indexOf(second.kind) ||
    first.centre.y - second.centre.y ||
    first.centre.x - second.centre.x
  );
}

/** Numbered buildings, then the other pieces by kind from north to south, then the animals. */
export function entriesOf({ table, horses, snakes }: Pick<Battle, 'table' | 'horses' | 'snakes'>): Entry[] {
  const pieces = table.terrain.toSorted(inListOrder).map((piece) => ({
    piece,
    name: piece.name,
    outline: outlineOf(isOval(piece) ? { ...piece, points: OVAL } : piece),
  }));
  const animals = Object.entries({ Horse: horses, Rattlesnake: snakes }).flatMap(([name, all]) =>
    all.filter(({ alive }) => alive).map(({ position }) => ({ piece: null, name, outline: [position] })),
  );
  let lettered = 0;
  return [...pieces, ...animals]
    .filter(({ outline }) => touchesTable(table, outline))
    .map((thing) => ({
      ...thing,
      key: String(thing.piece?.number ?? lettersFor(lettered++)),
      across: nearerGap(
        thing.outline.map(({ x }) => x),
        table.widthInches,
        'west',
        'east',
      ),
      down: nearerGap(
        thing.outline.map(({ y }) => y),
        table.heightInches,
        'north',
        'south',
      ),
    }));
}
