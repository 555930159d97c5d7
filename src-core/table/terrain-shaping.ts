import { boundsOf } from '../geometry/bounds';
import { intoFrame, outOfFrame } from '../geometry/frame';
import { bearingDegrees, distanceBetween, type Point, pointAlong, turned } from '../geometry/point';
import { edgesOf } from '../geometry/polygon';
import { clamp, sumOf } from '../numbers';
import { MAX_TABLE_INCHES } from './table';
import { outlineOf, type TerrainPiece } from './terrain';
import { shapeThrough } from './terrain-kinds';
import { nearestWall, spanOf, withOpenings } from './terrain-openings';

export const SMALLEST_PIECE_INCHES = 0.1;
/** Longer than the largest table's diagonal. */
export const LARGEST_PIECE_INCHES = MAX_TABLE_INCHES * 1.5;
export const TALLEST_PIECE_INCHES = 48;

/** Drops the binary dust that sums leave, so that ten nudges of 0.1″ are 1″. */
const tidied = (amount: number): number => Math.round(amount * 1e6) / 1e6 + 0;
const tidiedPoint = ({ x, y }: Point): Point => ({ x: tidied(x), y: tidied(y) });

/** From 0 up to 360. */
export function wrappedDegrees(degrees: number): number {
  return tidied(((degrees % 360) + 360) % 360) % 360;
}

function movedBy(piece: TerrainPiece, { x, y }: Point): TerrainPiece {
  return { ...piece, centre: tidiedPoint({ x: piece.centre.x + x, y: piece.centre.y + y }) };
}

/** Moves pieces as one, stopping before any centre leaves the table, where it could not be picked up again. */
export function movedTogether(
  pieces: readonly TerrainPiece[],
  by: Point,
  table: { widthInches: number; heightInches: number },
): TerrainPiece[] {
  const centres = boundsOf(pieces.map(({ centre }) => centre));
  if (!centres) return [];
  const held = (inches: number, back: number, forth: number): number =>
    clamp(inches, Math.min(0, -back), Math.max(0, forth));
  const x = held(by.x, centres.minX, table.widthInches - centres.maxX);
  const y = held(by.y, centres.minY, table.heightInches - centres.maxY);
  return pieces.map((piece) => movedBy(piece, { x, y }));
}

/** What pieces turn about. It stays put as they turn, so a turn and its opposite cancel. */
export function pivotOf(pieces: readonly TerrainPiece[]): Point {
  const mean = (axis: 'x' | 'y'): number => sumOf(pieces, ({ centre }) => centre[axis]) / pieces.length;
  return { x: mean('x'), y: mean('y') };
}

export function turnedTogether(pieces: readonly TerrainPiece[], degrees: number): TerrainPiece[] {
  const pivot = pivotOf(pieces);
  return pieces.map((piece) => {
    const arm = { x: piece.centre.x - pivot.x, y: piece.centre.y - pivot.y };
    return {
      ...piece,
      centre: tidiedPoint(outOfFrame({ centre: pivot, rotationDegrees: degrees }, arm)),
      rotationDegrees: wrappedDegrees(piece.rotationDegrees + degrees),
    };
  });
}

/** A side or corner of a piece's own box: each of x and y is -1, 0 or 1. */
export type Grip = Point;

/** The side or corner opposite the grip stays where it is. With no grip, the centre does. */
export function resized(
  piece: TerrainPiece,
  size: Partial<Pick<TerrainPiece, 'widthInches' | 'depthInches'>>,
  grip: Grip = { x: 0, y: 0 },
): TerrainPiece {
  const held = (inches: number): number => tidied(clamp(inches, SMALLEST_PIECE_INCHES, LARGEST_PIECE_INCHES));
  const widthInches = held(size.widthInches ?? piece.widthInches);
  const depthInches = held(size.depthInches ?? piece.depthInches);
  const centre = outOfFrame(piece, {
    x: (grip.x * (widthInches - piece.widthInches)) / 2,
    y: (grip.y * (depthInches - piece.depthInches)) / 2,
  });
  return withOpenings({ ...piece, centre: tidiedPoint(centre), widthInches, depthInches }, piece.openings);
}

/** Pulls a grip by an offset on the table, which counts only along the piece's own axes. */
export function pulled(
  piece: TerrainPiece,
  grip: Grip,
  by: Point,
  { inProportion = false, stepInches = 0.01 } = {},
): TerrainPiece {
  const along = turned(by, -piece.rotationDegrees);
  const grown = (inches: number, axis: 'x' | 'y'): number =>
    grip[axis] ? Math.round((inches + grip[axis] * along[axis]) / stepInches) * stepInches : inches;
  const [widthInches, depthInches] = [grown(piece.widthInches, 'x'), grown(piece.depthInches, 'y')];
  if (!inProportion) return resized(piece, { widthInches, depthInches }, grip);
  const scale = Math.max(
    grip.x ? widthInches / piece.widthInches : 0,
    grip.y ? depthInches / piece.depthInches : 0,
  );
  const size = { widthInches: piece.widthInches * scale, depthInches: piece.depthInches * scale };
  return resized(piece, size, grip);
}

/** The piece through these corners on the table, with its box still turned as it was. */
function throughCorners(piece: TerrainPiece, corners: readonly Point[]): TerrainPiece {
  const shape = shapeThrough(corners.map((corner) => intoFrame(piece, corner)));
  const { rotationDegrees } = piece;
  return { ...piece, ...shape, centre: outOfFrame(piece, shape.centre), rotationDegrees };
}

/** The piece through clicked corners, with its box along the longest side, so that it resizes as it looks. */
export function tracedThrough(piece: TerrainPiece, corners: readonly Point[]): TerrainPiece {
  const sides = edgesOf(corners).slice(0, piece.kind === 'wall-line' ? -1 : undefined);
  const longest = sides.reduce((best, side) =>
    distanceBetween(...side) > distanceBetween(...best) ? side : best,
  );
  const bearing = bearingDegrees(...longest);
  const rotationDegrees = wrappedDegrees(bearing - 90 * Math.round(bearing / 90));
  return throughCorners({ ...piece, rotationDegrees, openings: [] }, corners);
}

/** The rectangle with one side from `first` to `second`, and the opposite side level with `third`. */
export function rectangleOn(first: Point, second: Point, third: Point): Point[] {
  const frame = { centre: first, rotationDegrees: bearingDegrees(first, second) };
  const { y } = intoFrame(frame, third);
  return [first, second, ...[distanceBetween(first, second), 0].map((x) => outOfFrame(frame, { x, y }))];
}

export function moveCorner(piece: TerrainPiece, index: number, spot: Point): TerrainPiece {
  const corners = outlineOf(piece).map((corner, at) => (at === index ? spot : corner));
  return withOpenings(throughCorners(piece, corners), piece.openings);
}

/** Edges are renumbered, so each door and window goes to the wall that is now nearest to where it was. */
function recornered(piece: TerrainPiece, corners: readonly Point[]): TerrainPiece {
  const shaped = throughCorners(piece, corners);
  const openings = piece.openings.map((opening) => {
    const { edge, share } = nearestWall(shaped, pointAlong(...spanOf(piece, opening), 0.5));
    return { ...opening, edge, share };
  });
  return withOpenings(shaped, openings);
}

/** The new corner's index is one more than the edge's. */
export function addCorner(piece: TerrainPiece, edge: number, spot: Point): TerrainPiece {
  const corners = outlineOf(piece);
  corners.splice(edge + 1, 0, spot);
  return recornered(piece, corners);
}

export function fewestCorners({ kind }: Pick<TerrainPiece, 'kind'>): number {
  return kind === 'wall-line' ? 2 : 3;
}

export function removeCorner(piece: TerrainPiece, index: number): TerrainPiece {
  const corners = outlineOf(piece).filter((_, at) => at !== index);
  return corners.length < fewestCorners(piece) ? piece : recornered(piece, corners);
}
