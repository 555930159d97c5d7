import { z } from 'zod';
import kindsData from '../../rules-data/skedaddle/terrain.json' with { type: 'json' };
import { parseFile } from '../reading/parse-file';
import type { Point } from '../geometry/point';
import { loadedOnce, markSchema } from '../reading/rules-data';
import { TERRAIN_KINDS, type TerrainKind, type TerrainPiece, terrainPieceSchema } from './terrain';

const kindSchema = terrainPieceSchema
  .pick({
    name: true,
    widthInches: true,
    depthInches: true,
    heightInches: true,
    sight: true,
    cover: true,
    movement: true,
  })
  .extend({
    mark: markSchema,
    /** How a figure gets on top of it: only on foot, or on horseback too. */
    top: z.enum(['none', 'climbed', 'ridden']).default('none'),
    points: terrainPieceSchema.shape.points.default(null),
    openings: terrainPieceSchema.shape.openings.default([]),
  });

const kinds = loadedOnce(() =>
  parseFile('rules-data/skedaddle/terrain.json', z.record(z.enum(TERRAIN_KINDS), kindSchema), kindsData),
);

export function topOf(kind: TerrainKind): z.infer<typeof kindSchema>['top'] {
  return kinds()[kind].top;
}

/** A piece as layout files give it: whatever is left out comes from its kind. */
export const pieceOutlineSchema = terrainPieceSchema
  .partial()
  .required({ id: true, kind: true, centre: true });

export type PieceOutline = z.infer<typeof pieceOutlineSchema>;

export function makePiece(given: PieceOutline): TerrainPiece {
  return terrainPieceSchema.parse({
    number: null,
    rotationDegrees: 0,
    locked: false,
    traced: false,
    ...kinds()[given.kind],
    ...given,
  });
}

// A straight wall line still needs a box to be resized by.
const THINNEST_INCHES = 0.1;

/** The fields that give an unturned piece these points on the table. */
export function shapeThrough(
  points: readonly Point[],
): Pick<TerrainPiece, 'centre' | 'widthInches' | 'depthInches' | 'rotationDegrees' | 'points'> {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const widthInches = Math.max(right - left, THINNEST_INCHES);
  const depthInches = Math.max(bottom - top, THINNEST_INCHES);
  return {
    centre,
    widthInches,
    depthInches,
    rotationDegrees: 0,
    points: points.map(({ x, y }) => ({ x: (x - centre.x) / widthInches, y: (y - centre.y) / depthInches })),
  };
}
