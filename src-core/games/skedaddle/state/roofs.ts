import type { Point } from '../../../geometry/point';
import { roofAt } from '../../../table/terrain-roofs';
import { withId } from '../../../engine/id-lookup';
import type { Battle, Figure } from './battle-state';

function figureOrRider({ figures }: Battle, id: string): Figure | undefined {
  return withId(figures, id) ?? figures.find(({ horseId }) => horseId === id);
}

/** How far a piece's base is above the ground. A horse is as high as its rider. */
export function elevationOf(battle: Battle, id: string): number {
  return figureOrRider(battle, id)?.elevationInches ?? 0;
}

/** How high a piece would be if it were set down at a spot: once up, it keeps to whatever roof is there. */
export function elevationAt(battle: Battle, id: string, spot: Point): number {
  const figure = figureOrRider(battle, id);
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
