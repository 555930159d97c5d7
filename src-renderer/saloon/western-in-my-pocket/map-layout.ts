import { beside, type Cell, sameCell } from '../../../src-core/saloon/western-in-my-pocket/compass';
import type { Region } from '../../../src-core/saloon/western-in-my-pocket/rules';
import type { PlacedTile } from '../../../src-core/saloon/western-in-my-pocket/state';

/** Where the country's grid sits on the town's: beyond the arrow, and only as far off as keeps the two apart. */
export function countryOrigin(map: readonly PlacedTile[], marked: Record<Region, Cell[]>): Cell {
  const smithy = map.find(({ region, gate }) => region === 'town' && gate);
  if (!smithy?.gate) return { x: 0, y: 0 };
  const cellsOf = (region: Region): Cell[] => [
    ...map.filter((tile) => tile.region === region),
    ...marked[region],
  ];
  const town = cellsOf('town');
  const overlaps = (origin: Cell): boolean =>
    cellsOf('country').some(({ x, y }) =>
      town.some((cell) => sameCell(cell, { x: x + origin.x, y: y + origin.y })),
    );
  let origin = beside(smithy, smithy.gate);
  while (overlaps(origin)) origin = beside(origin, smithy.gate);
  return origin;
}

/** The middle and size of the cells, in tiles, with a margin. */
export function frameOf(cells: readonly Cell[]): Cell & { columns: number; rows: number } {
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    columns: right - left + 1.3,
    rows: bottom - top + 1.3,
  };
}
