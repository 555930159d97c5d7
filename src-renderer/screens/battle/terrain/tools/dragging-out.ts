import {
  bearingDegrees,
  distanceBetween,
  type Point,
  pointAlong,
} from '../../../../../src-core/geometry/point';
import type { TerrainKind, TerrainPiece } from '../../../../../src-core/table/terrain';
import { resized, wrappedDegrees } from '../../../../../src-core/table/terrain-shaping';
import type { TablePointer } from '../../../../table/tool';
import { showDistance } from '../../../../ui/units.svelte';
import type { DragStage } from './preview';

const LAID_END_TO_END: readonly TerrainKind[] = [
  'wall',
  'fence',
  'hitching-post',
  'road',
  'rail',
  'wall-line',
];
const SHORTEST_DRAG_PIXELS = 8;

/** A very short drag is a click that slipped. */
export function hasSlipped(from: TablePointer, to: TablePointer): boolean {
  return distanceBetween(from.pixel, to.pixel) < SHORTEST_DRAG_PIXELS;
}

export function isLaidEndToEnd(kind: TerrainKind): boolean {
  return LAID_END_TO_END.includes(kind);
}

/** The piece stretched over a drag: from end to end, or from corner to corner. */
export function draggedOut(piece: TerrainPiece, from: Point, to: Point): TerrainPiece {
  const centre = pointAlong(from, to, 0.5);
  if (isLaidEndToEnd(piece.kind)) {
    const rotationDegrees = wrappedDegrees(bearingDegrees(from, to));
    return resized({ ...piece, centre, rotationDegrees }, { widthInches: distanceBetween(from, to) });
  }
  const size = { widthInches: Math.abs(to.x - from.x), depthInches: Math.abs(to.y - from.y) };
  return resized({ ...piece, centre, rotationDegrees: 0 }, size);
}

export function sizeReading({ widthInches, depthInches }: TerrainPiece): string {
  return `${showDistance(widthInches)} × ${showDistance(depthInches)}`;
}

/** What a drag that makes a piece reads, and what dropping it does. */
export function making(piece: TerrainPiece, drop: () => void): DragStage {
  const reading = isLaidEndToEnd(piece.kind) ? showDistance(piece.widthInches) : sizeReading(piece);
  return { reading, cursor: 'crosshair', drop };
}
