import {
  bearingDegrees,
  distanceBetween,
  type Point,
  stepToward,
} from '../../../../../src-core/geometry/point';
import type { Segment } from '../../../../../src-core/geometry/polygon';
import type { TerrainPiece } from '../../../../../src-core/table/terrain';
import type { TablePointer } from '../../../../table/tool';
import { showDistance } from '../../../../ui/units.svelte';
import type { TerrainEditor } from '../terrain-editor.svelte';

/** A pointer, with how much of the table a pixel covers and how far a press may miss. */
export interface EditorPointer extends TablePointer {
  inchesPerPixel: number;
  reachInches: number;
}

/** What the table shows of a step that has not been taken yet. */
export interface Preview {
  /** Painted in place of the table's pieces with the same ids. */
  pieces?: readonly TerrainPiece[];
  outlined?: readonly TerrainPiece[];
  path?: readonly Point[];
  marquee?: Segment;
  opening?: Segment;
  /** Shown beside the pointer. */
  reading?: string;
  cursor?: string;
}

/** Where a drag has got to. It is worked out afresh from the drag's start, so Esc has nothing to put back. */
export interface DragStage extends Preview {
  drop(): void;
}

export type Drag = (pointer: EditorPointer) => DragStage;

export interface EditorTool {
  hover(pointer: EditorPointer): Preview;
  click(pointer: EditorPointer, isDouble: boolean): void;
  beginDrag(from: EditorPointer): Drag | null;
}

/** Reaches 15°, 22.5° and 45°. */
export const ANGLE_STEP_DEGREES = 7.5;

export function roundedTo(step: number, amount: number): number {
  return Math.round(amount / step) / (1 / step);
}

export function snapped({ stepInches }: TerrainEditor, { x, y }: Point): Point {
  return { x: roundedTo(stepInches, x), y: roundedTo(stepInches, y) };
}

/** The far end of a line, which Shift holds to a round angle. */
export function lineEnd(editor: TerrainEditor, from: Point, { spot, shift }: EditorPointer): Point {
  if (!shift) return snapped(editor, spot);
  const degrees = roundedTo(ANGLE_STEP_DEGREES, bearingDegrees(from, spot));
  return stepToward(from, degrees, roundedTo(editor.stepInches, distanceBetween(from, spot)));
}

export function sizeReading({ widthInches, depthInches }: TerrainPiece): string {
  return `${showDistance(widthInches)} × ${showDistance(depthInches)}`;
}
