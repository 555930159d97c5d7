import type { Point } from '../../../src-core/geometry/point';
import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
import type { DoorChange } from '../../../src-core/games/skedaddle/by-hand/doors';
import type { Drag, SpotReading } from '../../../src-core/games/skedaddle/actions/dragging';
import type { Tool } from '../../table/tool';
import type { TableMarks } from './marks';
import type { Scene } from './scene';

/** What an editor may ask of the view. */
export interface EditorHost {
  panBy(pixels: Point): void;
  redraw(): void;
}

/** A tool that takes the table over from the game. The view knows it only by this, so its code can load on demand. */
export interface TableEditor extends Tool {
  attach(host: EditorHost): void;
  /** The scene to show in place of the game's. */
  dress(scene: Scene): Scene;
}

export interface TableViewProps {
  battle: Battle;
  marks: TableMarks;
  /** It can be panned, zoomed and measured, but no piece can be dragged, and the arrow keys are left free. */
  readOnly?: boolean;
  /** While there is one, it has the pointer and the arrow keys. */
  editor?: TableEditor;
  /** Asked at pointer rate while a piece is dragged. */
  readDrag: (drag: Drag) => SpotReading;
  /** Asked at pointer rate while `marks.aiming` is set. */
  readAim: (at: Point) => SpotReading;
  ondrop: (drag: Drag) => void;
  onplacegroup: (pieceIds: readonly string[], byInches: Point) => void;
  onpickpiece: (pieceId: string) => void;
  /** A double click, a right click or a long press. */
  oninspect: (pieceId: string) => void;
  onpickspot: (at: Point) => void;
  onwaypoint: (at: Point) => void;
  ondoor: (change: DoorChange) => void;
  onpinruler: (from: Point, to: Point, corners: Point[]) => void;
  onunpinruler: (rulerId: string) => void;
  /** A click that nothing else had a use for. */
  onground?: (at: Point) => void;
  /** With it, the toolbar offers the camera. */
  oncamera?: () => void;
}

const ignore = (): void => {};
const noReading = (): SpotReading => ({ label: '', allowed: false });

/** The props of a table that is only looked at. */
export const READ_ONLY: Omit<TableViewProps, 'battle' | 'marks'> = {
  readOnly: true,
  readDrag: noReading,
  readAim: noReading,
  ondrop: ignore,
  onplacegroup: ignore,
  onpickpiece: ignore,
  oninspect: ignore,
  onpickspot: ignore,
  onwaypoint: ignore,
  ondoor: ignore,
  onpinruler: ignore,
  onunpinruler: ignore,
};
