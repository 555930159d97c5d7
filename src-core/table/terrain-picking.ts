import { distanceBetween, type Point } from '../geometry/point';
import { distanceToPolygon, type Segment } from '../geometry/polygon';
import { isWalled, outlineOf, type TerrainPiece } from './terrain';
import { nearestWall, type WallPlace } from './terrain-openings';

function piecesNear(terrain: readonly TerrainPiece[], spot: Point, reachInches: number): TerrainPiece[] {
  return terrain.filter(
    ({ centre, widthInches, depthInches }) =>
      distanceBetween(centre, spot) <= Math.hypot(widthInches, depthInches) / 2 + reachInches,
  );
}

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best === undefined || measure(item) <= measure(best) ? item : best),
    undefined,
  );
}

/** The smallest piece within reach of a spot, so that a barrel on a road or indoors can be picked. */
export function pieceAt(
  terrain: readonly TerrainPiece[],
  spot: Point,
  reachInches: number,
): TerrainPiece | undefined {
  const awayInches = (piece: TerrainPiece): number =>
    piece.kind === 'wall-line'
      ? nearestWall(piece, spot).awayInches
      : distanceToPolygon(outlineOf(piece), spot);
  const bulk = (piece: TerrainPiece): number =>
    piece.kind === 'wall-line' ? 0 : piece.widthInches * piece.depthInches;
  const reached = piecesNear(terrain, spot, reachInches).filter((piece) => awayInches(piece) <= reachInches);
  // Between pieces of a size, the one that is really under the pointer wins.
  return least(reached, (piece) => (bulk(piece) + 1) * (1 + awayInches(piece) / (reachInches || 1)));
}

/** The nearest wall that could take a door or a window. */
export function wallAt(
  terrain: readonly TerrainPiece[],
  spot: Point,
  reachInches: number,
): (WallPlace & { piece: TerrainPiece }) | undefined {
  const walls = piecesNear(terrain, spot, reachInches)
    .filter(isWalled)
    .map((piece) => ({ piece, ...nearestWall(piece, spot) }))
    .filter(({ awayInches }) => awayInches <= reachInches);
  return least(walls, ({ awayInches }) => awayInches);
}

/** The nearest corner of a wall. Meeting it exactly leaves no crack to see through. */
export function cornerAt(
  terrain: readonly TerrainPiece[],
  spot: Point,
  reachInches: number,
): Point | undefined {
  const corners = piecesNear(terrain, spot, reachInches)
    .filter(isWalled)
    .flatMap(outlineOf)
    .filter((corner) => distanceBetween(corner, spot) <= reachInches);
  return least(corners, (corner) => distanceBetween(corner, spot));
}

/** Those wholly inside the box with this diagonal. */
export function piecesWithin(terrain: readonly TerrainPiece[], [from, to]: Segment): TerrainPiece[] {
  const isInside = ({ x, y }: Point): boolean =>
    (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
  return terrain.filter((piece) => isInside(piece.centre) && outlineOf(piece).every(isInside));
}
