import type { Point } from '../../../src-core/geometry/point';
import type { Scene } from './scene';
import type { Tool } from '../../table/tool';

/** What an editor may ask of the view. */
export interface EditorHost {
  readonly pixelsPerInch: number;
  panBy(pixels: Point): void;
  redraw(): void;
}

/** Takes the table over from the game. The view knows it only by this, so its code can load on demand. */
export interface TableEditor {
  attach(host: EditorHost): Tool;
  /** The scene to paint in place of the game's. */
  dress(scene: Scene): Scene;
  /** The pointer has left the view. */
  leave(): void;
}
