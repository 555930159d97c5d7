import { distanceBetween, type Point, stepToward } from '../../../geometry/point';
import { distanceToPolygon } from '../../../geometry/polygon';
import type { Battle, Edge, Figure, Side } from '../state/battle-state';
import type { Table } from '../../../table/table';
import { keptOnTable, liveSnakes, piecesOnTable, putAt } from '../state/pieces';
import { type EdgeShare, edgeShareOf, WHOLE_EDGE } from './edge-shares';

const INWARD_DEGREES: Record<Edge, number> = { west: 0, north: 90, east: 180, south: -90 };

const LINE_SPACING_INCHES = 3;

export const ELBOW_ROOM_INCHES = 1.6;

const TERRAIN_GAP_INCHES = 0.6;
const SNAKE_GAP_INCHES = 0.5;
const SEARCH_TURNS = 400;
const GOLDEN_DEGREES = 137.5;

/** A length of an edge, and how far its middle is from the whole edge's. */
interface Stretch {
  edgeInches: number;
  middleInches: number;
}

/** A spot in an edge's deployment zone, `alongInches` from its middle. */
function edgeSpot({ table, rules }: Battle, edge: Edge, alongInches = 0): Point {
  const [middleX, middleY] = [table.widthInches / 2, table.heightInches / 2];
  const depth = Math.min((rules.settings.deploymentDepthInches.value * 2) / 3, middleX / 2, middleY / 2);
  if (edge === 'west') return { x: depth, y: middleY + alongInches };
  if (edge === 'east') return { x: table.widthInches - depth, y: middleY + alongInches };
  return { x: middleX + alongInches, y: edge === 'north' ? depth : table.heightInches - depth };
}

function stretchOf({ table }: Battle, edge: Edge, { index, of }: EdgeShare): Stretch {
  const wholeInches = edge === 'west' || edge === 'east' ? table.heightInches : table.widthInches;
  const edgeInches = wholeInches / of;
  return { edgeInches, middleInches: (index + 0.5) * edgeInches - wholeInches / 2 };
}

/** The middle of a side's own stretch of its edge. */
export function homeSpot(battle: Battle, side: Side): Point {
  return edgeSpot(battle, side.edge, stretchOf(battle, side.edge, edgeShareOf(battle, side)).middleInches);
}

/** The first spot that will do, spiralling outward. If none will, the one that was wanted. */
export function spiralSearch(
  table: Table,
  wanted: Point,
  strideInches: number,
  willDo: (spot: Point) => boolean,
): Point {
  for (let turn = 0; turn < SEARCH_TURNS; turn++) {
    const spot = keptOnTable(
      table,
      stepToward(wanted, turn * GOLDEN_DEGREES, Math.sqrt(turn) * strideInches),
    );
    if (willDo(spot)) return spot;
  }
  return keptOnTable(table, wanted);
}

export function isClearOf(outlines: readonly Point[][], spot: Point): boolean {
  return outlines.every((outline) => distanceToPolygon(outline, spot) >= TERRAIN_GAP_INCHES);
}

/** Whether a figure there is out of every snake's reach, even on a horse or on the widest base in the battle. */
export function isClearOfSnakes(battle: Battle, spot: Point): boolean {
  const { snakeRangeInches, snakeBaseInches, horseLengthInches } = battle.rules.settings;
  return liveSnakes(battle).every(({ position }) => {
    const baseInches = Math.max(
      horseLengthInches.value,
      ...battle.figures.map((figure) => figure.baseInches),
    );
    const gapInches = distanceBetween(position, spot) - (snakeBaseInches.value + baseInches) / 2;
    return gapInches >= snakeRangeInches.value + SNAKE_GAP_INCHES;
  });
}

/** The nearest spot to `wanted` that nothing stands on, and that is clear of snakes and of these outlines. */
export function freeSpotNear(battle: Battle, wanted: Point, outlines: readonly Point[][] = []): Point {
  const taken = piecesOnTable(battle).map(({ model }) => model.position);
  const isFree = (spot: Point): boolean =>
    taken.every((position) => distanceBetween(position, spot) >= ELBOW_ROOM_INCHES) &&
    isClearOf(outlines, spot);
  const isSafe = (spot: Point): boolean => isFree(spot) && isClearOfSnakes(battle, spot);
  const safest = spiralSearch(battle.table, wanted, 0.9, isSafe);
  return isSafe(safest) ? safest : spiralSearch(battle.table, wanted, 0.9, isFree);
}

/** Evenly spaced places on an edge that no snake reaches, in inches from its middle, nearest first. */
function placesAlong(
  battle: Battle,
  edge: Edge,
  { middleInches, edgeInches }: Stretch,
  count: number,
  spacingInches: number,
): number[] {
  const extra = Math.max(0, Math.floor((edgeInches / spacingInches - count) / 2));
  return Array.from(
    { length: count + 2 * extra },
    (_, index) => (index - extra - (count - 1) / 2) * spacingInches,
  )
    .filter((along) => isClearOfSnakes(battle, edgeSpot(battle, edge, middleInches + along)))
    .sort((one, other) => Math.abs(one) - Math.abs(other));
}

/** A line about the middle of an edge, or of a share of it. It parts round a snake, and closes up if it must to do so. */
export function lineUp(battle: Battle, figures: readonly Figure[], edge: Edge, share = WHOLE_EDGE): void {
  const count = figures.length;
  const { edgeInches, middleInches } = stretchOf(battle, edge, share);
  const spacing = Math.min(LINE_SPACING_INCHES, (edgeInches * 0.9) / count);
  const places = [spacing, Math.min(spacing, ELBOW_ROOM_INCHES)]
    .map((inches) => placesAlong(battle, edge, { middleInches, edgeInches }, count, inches))
    .find(({ length }) => length >= count)
    ?.slice(0, count)
    .sort((one, other) => one - other);
  figures.forEach((figure, index) => {
    const spot = edgeSpot(
      battle,
      edge,
      middleInches + (places?.[index] ?? (index - (count - 1) / 2) * spacing),
    );
    const isSafe = isClearOfSnakes(battle, spot);
    putAt(battle, figure.id, isSafe ? spot : freeSpotNear(battle, spot), INWARD_DEGREES[edge]);
  });
}
