import type { TerrainKind } from '../../../../src-core/table/terrain';
import { makePiece } from '../../../../src-core/table/terrain-kinds';
import { readTheme, readyCanvas } from '../../../table/paint/pen';
import { paintPiece } from '../../../table/paint/scenery';
import { isLaidEndToEnd } from './tools/dragging-out';

/** Fine enough for a 4K window. */
const SIZE = { width: 180, height: 120 };
const FILLED_SHARE = 0.76;
/** A long piece is shown by a short length of it, which keeps its detail. */
const SAMPLE_INCHES = 3;

/** Draws a kind with the painter that draws it on the table. */
export function paintThumbnail(element: HTMLCanvasElement, kind: TerrainKind): void {
  const canvas = Object.assign(element, SIZE).getContext('2d');
  if (!canvas) return;
  const piece = makePiece({ id: kind, kind, centre: { x: 0, y: 0 } });
  if (isLaidEndToEnd(kind)) piece.widthInches = Math.max(SAMPLE_INCHES, piece.depthInches * 1.6);
  const pixelsPerInch =
    FILLED_SHARE * Math.min(SIZE.width / piece.widthInches, SIZE.height / piece.depthInches);
  const viewport = { pixelsPerInch, origin: { x: SIZE.width / 2, y: SIZE.height / 2 } };
  readyCanvas(canvas);
  paintPiece({ canvas, viewport, theme: readTheme(), size: SIZE, room: { x: 0, y: 0, ...SIZE } }, piece);
}
