import { z } from 'zod';
import { type Point, pointSchema } from '../geometry/point';
import { turnedRectangle } from '../geometry/polygon';

export const terrainPieceSchema = z.object({
  id: z.string(),
  kind: z.enum(['building', 'road', 'fence', 'barrel', 'crate', 'wagon', 'rock', 'cactus', 'trough']),
  name: z.string(),
  /** A building's number for deployment. */
  number: z.int().positive().nullable(),
  centre: pointSchema,
  /** Along the piece's own x axis. A building's front is its lower edge before it is turned. */
  widthInches: z.number().positive(),
  depthInches: z.number().positive(),
  rotationDegrees: z.number(),
  cover: z.enum(['none', 'soft', 'hard']),
});

export type TerrainPiece = z.infer<typeof terrainPieceSchema>;
export type Cover = TerrainPiece['cover'];

export function outlineOf(piece: TerrainPiece): Point[] {
  return turnedRectangle(piece.centre, piece.widthInches, piece.depthInches, piece.rotationDegrees);
}
