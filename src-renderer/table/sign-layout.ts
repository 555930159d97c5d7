import { outOfFrame } from '../../src-core/geometry/frame';
import { type Point, turned } from '../../src-core/geometry/point';
import { edgesOf } from '../../src-core/geometry/polygon';
import { localOutline, type TerrainPiece } from '../../src-core/table/terrain';

/** A stretch of a piece's floor that a line of text can lie along, never upside down. */
export interface SignRoom {
  centre: Point;
  degrees: number;
  lengthInches: number;
}

/** From the back, which leaves the front windows to the figures. */
const ROW_SHARES = [0.27, 0.5, 0.73];
/** A row that is this share of the longest is long enough. */
const LONG_ENOUGH = 0.8;
/** Text is stood on end only to gain this many times the length. */
const WORTH_TURNING = 2;

function longestChord(outline: readonly Point[], y: number): { x: number; lengthInches: number } {
  const crossings = edgesOf(outline)
    .filter(([from, to]) => from.y > y !== to.y > y)
    .map(([from, to]) => from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y))
    .sort((first, second) => first - second);
  let longest = { x: 0, lengthInches: 0 };
  for (let index = 0; index < crossings.length; index += 2) {
    const [left = 0, right = 0] = crossings.slice(index, index + 2);
    if (right - left > longest.lengthInches) longest = { x: (left + right) / 2, lengthInches: right - left };
  }
  return longest;
}

function roomAt(piece: TerrainPiece, degrees: number): SignRoom {
  const twist = piece.rotationDegrees - degrees;
  const outline = localOutline(piece).map((corner) => turned(corner, twist));
  const heights = outline.map(({ y }) => y);
  const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
  const isFrontUp = turned({ x: 0, y: 1 }, twist).y < -0.5;
  const shares = bottom - top < 3 ? [0.5] : ROW_SHARES.map((share) => (isFrontUp ? 1 - share : share));
  const rows = shares.map((share) => {
    const y = top + (bottom - top) * share;
    return { y, ...longestChord(outline, y) };
  });
  const longest = Math.max(...rows.map(({ lengthInches }) => lengthInches));
  const row = rows.find(({ lengthInches }) => lengthInches >= longest * LONG_ENOUGH);

  return {
    centre: outOfFrame({ centre: piece.centre, rotationDegrees: degrees }, row ?? { x: 0, y: 0 }),
    degrees,
    lengthInches: row?.lengthInches ?? 0,
  };
}

/** Square to the piece's walls, and as near level as they allow. */
export function signRoom(piece: TerrainPiece): SignRoom {
  const degrees = piece.rotationDegrees - 90 * Math.round(piece.rotationDegrees / 90);
  const [level, onEnd] = [roomAt(piece, degrees), roomAt(piece, degrees + (degrees < 0 ? 90 : -90))];
  return onEnd.lengthInches > level.lengthInches * WORTH_TURNING ? onEnd : level;
}
