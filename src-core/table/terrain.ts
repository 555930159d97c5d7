import { z } from 'zod';
import { limits } from '../reading/limits';
import { cornersOf } from '../geometry/bounds';
import { outOfFrame } from '../geometry/frame';
import { distanceBetween, type Point, pointAlong, pointSchema } from '../geometry/point';
import { edgesOf, type Segment } from '../geometry/polygon';

export const TERRAIN_KINDS = [
  'building',
  'wall',
  'fence',
  'barrel',
  'crate',
  'wagon',
  'rock',
  'cactus',
  'trough',
  'hitching-post',
  'water',
  'road',
  'rail',
  'area',
  'wood',
  'wall-line',
  'objective',
] as const;

export type TerrainKind = (typeof TERRAIN_KINDS)[number];

const openingSchema = z.object({
  kind: z.enum(['door', 'window']),
  /** Which of the piece's edges. A plain rectangle's run clockwise from its back: 2 is its front. */
  edge: z.int().nonnegative(),
  /** Where its middle lies, from 0 at the edge's start to 1 at its end. */
  share: z.number().min(0).max(1),
  widthInches: z.number().positive(),
  /** A window that is not open is shuttered. */
  open: z.boolean(),
});

export const MAX_DAMAGE_POINTS = 99;

const undamagedPieceSchema = z.object({
  id: z.string(),
  kind: z.enum(TERRAIN_KINDS),
  name: z.string(),
  /** A building's number for deployment. */
  number: z.int().positive().nullable(),
  centre: pointSchema,
  /** Along the piece's own x axis. A building's front is its lower edge before it is turned. */
  widthInches: z.number().positive(),
  depthInches: z.number().positive(),
  heightInches: z.number().nonnegative(),
  rotationDegrees: z.number(),
  /** A shape of its own, in shares of its width and depth (-0.5 to 0.5), so that it resizes with the piece. */
  points: z.array(pointSchema).min(2).max(limits.terrainPiecePoints).nullable(),
  openings: z.array(openingSchema).max(limits.terrainPiecePoints),
  sight: z.enum(['clear', 'blocks']),
  cover: z.enum(['none', 'soft', 'hard']),
  movement: z.enum(['open', 'difficult', 'impassable']),
  locked: z.boolean(),
  /** The table's picture already shows it, so only its outline is drawn. */
  traced: z.boolean(),
});

/** What wrecking a building changes. */
export const structureSchema = undamagedPieceSchema.pick({
  heightInches: true,
  sight: true,
  cover: true,
  movement: true,
  openings: true,
});

export const terrainPieceSchema = undamagedPieceSchema.extend({
  /** A building with none cannot be harmed. */
  damage: z
    .object({
      points: z.int().min(1).max(MAX_DAMAGE_POINTS),
      taken: z.int().min(0).max(MAX_DAMAGE_POINTS),
      /** A wreck as it stood, so that a correction can put it up again. */
      stood: structureSchema.optional(),
    })
    .optional(),
});

export type TerrainPiece = z.infer<typeof terrainPieceSchema>;
export type Opening = z.infer<typeof openingSchema>;
export type Cover = TerrainPiece['cover'];

const RECTANGLE: readonly Point[] = cornersOf(-0.5, -0.5, 0.5, 0.5);

export function isWrecked({ damage }: TerrainPiece): boolean {
  return damage !== undefined && damage.taken >= damage.points;
}

/** A building is walls around a floor, and a wall line is walls alone. All else is solid, as is a wreck. */
export function isWalled(piece: TerrainPiece): boolean {
  return piece.kind === 'wall-line' || (piece.kind === 'building' && !isWrecked(piece));
}

/** In inches about the piece's centre, along its own axes. */
export function localOutline({ points, widthInches, depthInches }: TerrainPiece): Point[] {
  return (points ?? RECTANGLE).map(({ x, y }) => ({ x: x * widthInches, y: y * depthInches }));
}

/** On the table. It is closed for every kind but a wall line. */
export function outlineOf(piece: TerrainPiece): Point[] {
  return localOutline(piece).map((point) => outOfFrame(piece, point));
}

export function edgesOfPiece(piece: TerrainPiece, outline = outlineOf(piece)): Segment[] {
  return piece.kind === 'wall-line' ? edgesOf(outline).slice(0, -1) : edgesOf(outline);
}

/** A stretch of plain wall, or one door or window. */
export interface WallSpan {
  segment: Segment;
  opening: Opening | null;
}

/** The piece's edges, cut at its doors and windows. Pass `localOutline` to get them along its own axes. */
export function wallSpans(piece: TerrainPiece, outline = outlineOf(piece)): WallSpan[] {
  return edgesOfPiece(piece, outline).flatMap(([from, to], edge) => {
    const spans: WallSpan[] = [];
    let reached = 0;
    const extendTo = (share: number, opening: Opening | null): void => {
      const end = Math.min(share, 1);
      if (end - reached < 1e-9) return;
      spans.push({ segment: [pointAlong(from, to, reached), pointAlong(from, to, end)], opening });
      reached = end;
    };
    const openings = piece.openings.filter((opening) => opening.edge === edge);
    for (const opening of openings.sort((first, second) => first.share - second.share)) {
      const half = opening.widthInches / 2 / distanceBetween(from, to);
      extendTo(opening.share - half, null);
      extendTo(opening.share + half, opening);
    }
    extendTo(1, null);
    return spans;
  });
}
