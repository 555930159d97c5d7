import type { Point } from '../../../src-core/geometry/point';
import type { Door } from '../../../src-core/games/skedaddle/by-hand/doors';
import type { Token } from '../../table/drawing';
import type { TablePointer } from '../../table/tool';
import type { Live, Scene } from './scene';
import type { TableViewProps } from './table-view';

export type ToolName = 'select' | 'place' | 'ruler';

/** What the battle's tools may see and do. */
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
