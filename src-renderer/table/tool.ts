import type { Point } from '../../src-core/geometry/point';

export interface TablePointer {
  /** In inches on the table. */
  spot: Point;
  /** In CSS pixels within the view. */
  pixel: Point;
  shift: boolean;
  alt: boolean;
  touch: boolean;
  inchesPerPixel: number;
  /** How far a press may miss, which is farther for a finger. */
  reachInches: number;
}

/** Called for each move of a drag. The last answer's `drop` is called when the pointer lets go. */
export type Dragging<Preview = unknown> = (pointer: TablePointer) => Preview & { drop(): void };

/**
 * What the pointer's doings are reported to. A press ends as a click, or becomes a drag.
 * A tool that is held by another answers with a preview, for its holder to show.
 */
export interface Tool<Preview = unknown> {
  hover(pointer: TablePointer): Preview;
  click(pointer: TablePointer, isDouble: boolean): void;
  beginDrag(from: TablePointer): Dragging<Preview> | null;
  /** A double click, a right click or a long press. Says whether there was anything to inspect. */
  inspect?(pointer: TablePointer): boolean;
  /** A right click. Says whether there was a path to bend. */
  addWaypoint?(): boolean;
  /** Says whether it used the key. */
  key?(event: KeyboardEvent): boolean;
  /** Says whether there was anything to cancel. The rest of a cancelled drag is still reported. */
  cancel?(): boolean;
  /** The pointer has left the view. */
  leave?(): void;
  cursor?(): string;
}
