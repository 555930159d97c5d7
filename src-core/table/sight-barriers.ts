import { type Base, inchesToSegment, radiusOf } from '../geometry/base';
import { toTenth } from '../geometry/inches';
import { distanceBetween, type Point } from '../geometry/point';
import { contains, edgesOf, nearestOnSegment, runsClockwise, type Segment } from '../geometry/polygon';
import type { Obstacle } from '../geometry/sight-obstacles';
import { edgesOfPiece, isWalled, outlineOf, type TerrainPiece, wallSpans } from './terrain';

/** The numbers by which a game judges sight and cover. */
export interface SightRules {
  /** Of someone on foot. */
  eyeHeightInches: number;
  /** How high a piece must reach to give cover. */
  coverHeightInches: number;
  /** Cover this near to a looker is fired over, and does not count. */
  touchingCoverInches: number;
  /** How much of a target must be hidden for it to be in cover. */
  partlyHiddenPercent: number;
  windowSillInches: number;
  openingTopInches: number;
}

type Part = 'body' | 'wall' | 'roof' | 'window' | 'shuttered window' | 'shut door' | 'someone';

/** One face of a piece that blocks sight or gives cover. */
export type Barrier = Obstacle & {
  piece: TerrainPiece;
  part: Part;
  /** The whole piece, clockwise. */
  footprint: readonly Point[];
  /** For a building or a wall line: the whole of the wall that this is a part of. */
  wall: Segment | null;
};

export function barriersOf(piece: TerrainPiece, rules: SightRules): Barrier[] {
  if (piece.sight === 'clear' && piece.cover === 'none') return [];
  // However low it is, a piece does what its settings say for figures on the ground.
  const leastInches = piece.sight === 'blocks' ? rules.eyeHeightInches : rules.coverHeightInches;
  const topInches = Math.max(piece.heightInches, leastInches);
  const outline = outlineOf(piece);
  const footprint = runsClockwise(outline) ? outline : outline.toReversed();
  const upright = (
    segment: Segment,
    wall: Segment | null,
    part: Part,
    bottom = 0,
    top = topInches,
  ): Barrier[] =>
    bottom < topInches && top > 0
      ? [{ segment, bottomInches: bottom, topInches: Math.min(top, topInches), piece, part, footprint, wall }]
      : [];
  const lid = (part: Part): Barrier => ({ outline, topInches, piece, part, footprint, wall: null });
  if (!isWalled(piece))
    return [...edgesOf(footprint).flatMap((edge) => upright(edge, null, 'body')), lid('body')];

  const walls = edgesOfPiece(piece, outline).flatMap((wall, edge) => {
    const openings = piece.openings.filter((one) => one.edge === edge).map((one) => ({ ...one, edge: 0 }));
    const spans = wallSpans({ ...piece, kind: 'wall-line', openings }, [...wall]);
    return spans.flatMap(({ segment, opening }) => {
      if (!opening) return upright(segment, wall, piece.kind === 'building' ? 'wall' : 'body');
      const isDoor = opening.kind === 'door';
      if (!opening.open) return upright(segment, wall, isDoor ? 'shut door' : 'shuttered window');
      return [
        ...upright(segment, wall, 'wall', rules.openingTopInches),
        ...(isDoor ? [] : upright(segment, wall, 'window', 0, rules.windowSillInches)),
      ];
    });
  });
  return piece.kind === 'building' ? [...walls, lid('roof')] : walls;
}

/** Inside a piece's outline, or on top of it. */
export function standsWithin({ centre }: Base, { piece, footprint }: Barrier): boolean {
  return piece.kind !== 'wall-line' && contains(footprint, centre);
}

export function isWithin(base: Base, segment: Segment, reachInches: number): boolean {
  const leastInches = distanceBetween(base.centre, nearestOnSegment(segment, base.centre)) - radiusOf(base);
  return leastInches < reachInches + 1 && toTenth(inchesToSegment(base, segment)) <= reachInches;
}
