import {
  bearingDegrees,
  distanceBetween,
  type Point,
  stepToward,
} from '../../../../../src-core/geometry/point';
import type { TablePointer } from '../../../../table/tool';
import type { TerrainEditor } from '../terrain-editor.svelte';

/** Reaches 15°, 22.5° and 45°. */
export const ANGLE_STEP_DEGREES = 7.5;

export function roundedTo(step: number, amount: number): number {
  return Math.round(amount / step) / (1 / step);
}

export function snapped({ stepInches }: TerrainEditor, { x, y }: Point): Point {
  return { x: roundedTo(stepInches, x), y: roundedTo(stepInches, y) };
}

/** The far end of a line, which Shift holds to a round angle. */
export function lineEnd(editor: TerrainEditor, from: Point, { spot, shift }: TablePointer): Point {
  if (!shift) return snapped(editor, spot);
  const degrees = roundedTo(ANGLE_STEP_DEGREES, bearingDegrees(from, spot));
  return stepToward(from, degrees, roundedTo(editor.stepInches, distanceBetween(from, spot)));
}
