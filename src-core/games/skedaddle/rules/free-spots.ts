import { distanceBetween, type Point, stepToward } from '../../../geometry/point';
import { distanceToPolygon } from '../../../geometry/polygon';
import type { Battle, Edge, Figure } from '../state/battle-state';
import type { Table } from '../../../table/table';
import { keptOnTable, piecesOnTable, putAt } from '../state/pieces';

const INWARD_DEGREES: Record<Edge, number> = { west: 0, north: 90, east: 180, south: -90 };

const LINE_SPACING_INCHES = 3;

export const ELBOW_ROOM_INCHES = 1.6;

const TERRAIN_GAP_INCHES = 0.6;
const SEARCH_TURNS = 400;
const GOLDEN_DEGREES = 137.5;

/** A spot in an edge's deployment zone, `alongInches` from its middle. */
export function edgeSpot({ table, rules }: Battle, edge: Edge, alongInches = 0): Point {
  const [middleX, middleY] = [table.widthInches / 2, table.heightInches / 2];
  const depth = Math.min((rules.settings.deploymentDepthInches.value * 2) / 3, middleX / 2, middleY / 2);
  if (edge === 'west') return { x: depth, y: middleY + alongInches };
  if (edge === 'east') return { x: table.widthInches - depth, y: middleY + alongInches };
  return { x: middleX + alongInches, y: edge === 'north' ? depth : table.heightInches - depth };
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

/** The nearest spot to `wanted` that nothing stands on, and that is clear of these outlines. */
export function freeSpotNear(battle: Battle, wanted: Point, outlines: readonly Point[][] = []): Point {
  const taken = piecesOnTable(battle).map(({ model }) => model.position);
  const isFree = (spot: Point): boolean =>
    taken.every((position) => distanceBetween(position, spot) >= ELBOW_ROOM_INCHES) &&
    isClearOf(outlines, spot);
  return spiralSearch(battle.table, wanted, 0.9, isFree);
}

export function lineUp(battle: Battle, figures: readonly Figure[], edge: Edge): void {
  const edgeInches =
    edge === 'west' || edge === 'east' ? battle.table.heightInches : battle.table.widthInches;
  const spacing = Math.min(LINE_SPACING_INCHES, (edgeInches * 0.9) / figures.length);
  figures.forEach((figure, index) => {
    const spot = edgeSpot(battle, edge, (index - (figures.length - 1) / 2) * spacing);
    putAt(battle, figure.id, spot, INWARD_DEGREES[edge]);
  });
}
