import { distanceBetween, type Point, pointAlong } from '../geometry/point';
import { nearestOnSegment, type Segment } from '../geometry/polygon';
import { clamp } from '../numbers';
import { edgesOfPiece, type Opening, type TerrainPiece, wallSpans } from './terrain';
import { makePiece } from './terrain-kinds';

export const NARROWEST_OPENING_INCHES = 0.1;

/** A place on one of a piece's edges. */
export type WallPlace = Pick<Opening, 'edge' | 'share'>;

export function nearestWall(piece: TerrainPiece, spot: Point): WallPlace & { awayInches: number } {
  const places = edgesOfPiece(piece).map((wall, edge) => {
    const nearest = nearestOnSegment(wall, spot);
    const share = Math.min(1, distanceBetween(wall[0], nearest) / (distanceBetween(...wall) || 1));
    return { edge, share, awayInches: distanceBetween(nearest, spot) };
  });
  return places.reduce((best, place) => (place.awayInches < best.awayInches ? place : best));
}

export function wallOf(piece: TerrainPiece, { edge }: WallPlace): Segment {
  return edgesOfPiece(piece)[edge] ?? [piece.centre, piece.centre];
}

/** From jamb to jamb, on the table. */
export function spanOf(piece: TerrainPiece, opening: Opening): Segment {
  const wall = wallOf(piece, opening);
  const half = opening.widthInches / 2 / (distanceBetween(...wall) || 1);
  return [pointAlong(...wall, opening.share - half), pointAlong(...wall, opening.share + half)];
}

/** The piece with these doors and windows, each narrowed and slid until it is within its wall. */
export function withOpenings(piece: TerrainPiece, openings: readonly Opening[]): TerrainPiece {
  const lengths = edgesOfPiece(piece).map((wall) => distanceBetween(...wall));
  const fitted = openings.flatMap((opening) => {
    const length = lengths[opening.edge];
    if (!length) return [];
    const widthInches = clamp(opening.widthInches, NARROWEST_OPENING_INCHES, length);
    const half = widthInches / 2 / length;
    return [{ ...opening, widthInches, share: clamp(opening.share, half, 1 - half) }];
  });
  return { ...piece, openings: fitted };
}

/** The middle of the longest blank wall. */
function roomiestPlace(piece: TerrainPiece): WallPlace {
  const [longest] = wallSpans(piece)
    .flatMap(({ segment, opening }) => (opening ? [] : [segment]))
    .sort((first, second) => distanceBetween(...second) - distanceBetween(...first));
  return nearestWall(piece, longest ? pointAlong(...longest, 0.5) : piece.centre);
}

/** It is open, and as wide as those of a ready-made building. */
export function addOpening(
  piece: TerrainPiece,
  kind: Opening['kind'],
  { edge, share }: WallPlace = roomiestPlace(piece),
): TerrainPiece {
  const { openings } = makePiece({ id: '', kind: 'building', centre: piece.centre });
  const widthInches = openings.find((usual) => usual.kind === kind)?.widthInches ?? 1;
  return withOpenings(piece, [...piece.openings, { kind, edge, share, widthInches, open: true }]);
}

export function changeOpening(piece: TerrainPiece, index: number, change: Partial<Opening>): TerrainPiece {
  return withOpenings(
    piece,
    piece.openings.map((opening, at) => (at === index ? { ...opening, ...change } : opening)),
  );
}

export function removeOpening(piece: TerrainPiece, index: number): TerrainPiece {
  return { ...piece, openings: piece.openings.filter((_, at) => at !== index) };
}

/** Slides it to whichever wall is nearest. */
export function moveOpening(piece: TerrainPiece, index: number, spot: Point): TerrainPiece {
  const { edge, share } = nearestWall(piece, spot);
  return changeOpening(piece, index, { edge, share });
}

/** Makes it run between two spots, as they fall on its own wall. */
export function stretchOpening(piece: TerrainPiece, index: number, jambs: Segment): TerrainPiece {
  const opening = piece.openings[index];
  if (!opening) return piece;
  const wall = wallOf(piece, opening);
  const along = (spot: Point): number => distanceBetween(wall[0], nearestOnSegment(wall, spot));
  const [from, to] = [along(jambs[0]), along(jambs[1])];
  const share = (from + to) / 2 / distanceBetween(...wall);
  return changeOpening(piece, index, { share, widthInches: Math.abs(to - from) });
}
