import { clamp } from '../../../../src-core/numbers';
import {
  beside,
  type Cell,
  sameCell,
  type Side,
  turned,
} from '../../../../src-core/games/saloon/western-in-my-pocket/compass';
import type { Region } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';
import type { PlacedTile } from '../../../../src-core/games/saloon/western-in-my-pocket/state';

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

/** The corners of the trail from one gate's edge to the other's. It passes whatever lies between along the tiles' edges. */
export function trailBetween(from: Cell, side: Side, to: Cell, taken: readonly Cell[]): Cell[] {
  const [ahead, aside] = [beside({ x: 0, y: 0 }, side), beside({ x: 0, y: 0 }, turned(side, 1))];
  const point = (along: number, across = 0): Cell => ({
    x: from.x + ahead.x * along + aside.x * across,
    y: from.y + ahead.y * along + aside.y * across,
  });
  const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
  const blocked = Array.from({ length: length - 1 }, (_, index) => index + 1).filter((along) =>
    taken.some((cell) => sameCell(cell, point(along))),
  );
  const [leaves, rejoins] = [Math.min(...blocked) - 0.5, Math.max(...blocked) + 0.5];
  const detour =
    blocked.length > 0 ? [point(leaves), point(leaves, 0.5), point(rejoins, 0.5), point(rejoins)] : [];
  return [point(0.5), ...detour, point(length - 0.5)];
}

const MARGIN_TILES = 0.65;
const FEWEST_ROWS = 3.3;
/** Beyond this the names on the tiles get too small to read. */
const MOST_ROWS = 6.3;

interface Viewport extends Cell {
  tilePixels: number;
}

/** Shows all the cells; or, where they would be too small and there is one to follow, as many as fit around it. */
export function viewportOn(
  cells: readonly Cell[],
  followed: Cell | null,
  widthPixels: number,
  heightPixels: number,
): Viewport {
  const span = (axis: keyof Cell): [number, number] => {
    const values = cells.map((cell) => cell[axis]);
    return [Math.min(...values) - MARGIN_TILES, Math.max(...values) + MARGIN_TILES];
  };
  const [[left, right], [top, bottom]] = [span('x'), span('y')];
  const fitting = Math.min(widthPixels / (right - left), heightPixels / Math.max(bottom - top, FEWEST_ROWS));
  const tilePixels = followed ? Math.max(fitting, heightPixels / MOST_ROWS) : fitting;
  const middle = (low: number, high: number, pixels: number, wanted = 0): number => {
    const half = pixels / tilePixels / 2;
    return high - low <= 2 * half ? (low + high) / 2 : clamp(wanted, low + half, high - half);
  };
  return {
    x: middle(left, right, widthPixels, followed?.x),
    y: middle(top, bottom, heightPixels, followed?.y),
    tilePixels,
  };
}
