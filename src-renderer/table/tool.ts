import type { Point } from '../../src-core/geometry/point';
import type { Door } from '../../src-core/games/skedaddle/by-hand/doors';
import type { Live, Scene } from '../features/battle-table/scene';
import type { TableViewProps } from '../features/battle-table/table-view';
import type { Token } from '../features/battle-table/tokens';

export type ToolName = 'select' | 'place' | 'ruler';

export interface TablePointer {
  /** In inches on the table. */
  spot: Point;
  /** In CSS pixels within the view. */
  pixel: Point;
  shift: boolean;
  alt: boolean;
  touch: boolean;
}

/** What a tool may see and do. */
export interface ToolHost {
  readonly props: TableViewProps;
  readonly scene: Scene;
  showLive(change: Partial<Live>): void;
  panBy(pixels: Point): void;
  /** `snug` asks for the base itself; otherwise a small base is given a generous margin. */
  tokenUnder(pointer: TablePointer, options?: { snug?: boolean; exceptId?: string }): Token | undefined;
  doorUnder(pointer: TablePointer): Door | undefined;
  /** The pinned ruler whose label is under the pointer. */
  rulerUnder(pointer: TablePointer): string | undefined;
}

/** A press ends as a click, or becomes a drag that ends in a drop. */
export interface Tool {
  hover(pointer: TablePointer): void;
  click(pointer: TablePointer): void;
  startDrag(from: TablePointer): void;
  drag(pointer: TablePointer): void;
  drop(pointer: TablePointer): void;
  /** A right click. Says whether there was a path to bend. */
  addWaypoint?(): boolean;
  /** Says whether it used the key. */
  key?(event: KeyboardEvent): boolean;
  /** Says whether there was anything to cancel. */
  cancel(): boolean;
  cursor(): string;
}
