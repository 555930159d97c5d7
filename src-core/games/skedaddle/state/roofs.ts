import { distanceBetween, type Point } from '../../../geometry/point';
import { contains } from '../../../geometry/polygon';
import type { Battle } from './battle-state';
import type { Table } from '../../../table/table';
import { outlineOf, type TerrainPiece } from '../../../table/terrain';
import { topOf } from '../../../table/terrain-kinds';

/** An area that blocks sight is a hill or a mesa. */
function hasRoof({ kind, sight, heightInches }: TerrainPiece): boolean {
  return heightInches > 0 && topOf(kind) !== 'none' && (kind !== 'area' || sight === 'blocks');
}

/** The highest piece at a spot that a figure could stand on. */
export function roofAt({ terrain }: Table, spot: Point): TerrainPiece | undefined {
  return terrain
    .filter(
      (piece) =>
        hasRoof(piece) &&
        distanceBetween(piece.centre, spot) <= piece.widthInches + piece.depthInches &&
        contains(outlineOf(piece), spot),
    )
    .sort((first, second) => second.heightInches - first.heightInches)[0];
}

/** How far a piece's base is above the ground. A horse is as high as its rider. */
export function elevationOf(battle: Battle, id: string): number {
  return battle.figures.find((figure) => figure.id === id || figure.horseId === id)?.elevationInches ?? 0;
}

/** How high a piece would be if it were set down at a spot: once up, it keeps to whatever roof is there. */
export function elevationAt(battle: Battle, id: string, spot: Point): number {
  const figure = battle.figures.find((other) => other.id === id || other.horseId === id);
  if (!figure || figure.elevationInches === 0) return 0;
  const roof = roofAt(battle.table, spot);
  if (!roof) return 0;
  return roof.id === roofAt(battle.table, figure.position)?.id ? figure.elevationInches : roof.heightInches;
}

/** Changes the table. A figure rises and sinks with its roof, and comes down if the roof goes. */
export function keepingToRoofs(battle: Battle, changeTable: () => void): void {
  const aloft = battle.figures.filter(({ elevationInches }) => elevationInches > 0);
  const roofHeights = (): number[] =>
    aloft.map(({ position }) => roofAt(battle.table, position)?.heightInches ?? 0);
  const before = roofHeights();
  changeTable();
  roofHeights().forEach((heightInches, index) => {
    if (aloft[index] && heightInches !== before[index]) aloft[index].elevationInches = heightInches;
  });
}
