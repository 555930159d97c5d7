import { bearingDegrees, type Point } from '../../../../../src-core/geometry/point';
import type { TerrainPiece } from '../../../../../src-core/table/terrain';
import { titleOf, titleOfAll } from '../../../../../src-core/table/terrain-naming';
import { moveOpening, stretchOpening } from '../../../../../src-core/table/terrain-openings';
import { cornerAt } from '../../../../../src-core/table/terrain-picking';
import {
  addCorner,
  moveCorner,
  pivotOf,
  pulled,
  turnedTogether,
  wrappedDegrees,
} from '../../../../../src-core/table/terrain-shaping';
import { showDistance } from '../../../../ui/units.svelte';
import type { Handle } from '../handles';
import type { TerrainEditor } from '../terrain-editor.svelte';
import { ANGLE_STEP_DEGREES, roundedTo, snapped } from './snapping';
import { sizeReading } from './dragging-out';
import type { Dragging, TablePointer } from '../../../../table/tool';
import type { DragStage } from './preview';
import type { Preview } from './preview';

const FINEST_DEGREES = 0.5;

export function placeReading({ x, y }: Point): string {
  return `${showDistance(x)} across, ${showDistance(y)} down`;
}

function turnDrag(editor: TerrainEditor, from: TablePointer): Dragging<Preview> {
  const { unlocked, only } = editor;
  const pivot = pivotOf(unlocked);
  const before = only?.rotationDegrees ?? 0;
  return ({ spot, shift }) => {
    const swept = bearingDegrees(pivot, spot) - bearingDegrees(pivot, from.spot);
    const after = roundedTo(shift || editor.snapping ? ANGLE_STEP_DEGREES : FINEST_DEGREES, before + swept);
    const pieces = turnedTogether(unlocked, after - before);
    const drop = (): void => editor.commit({ label: `Turn ${titleOfAll(pieces)}`, pieces });
    return { pieces, reading: `${wrappedDegrees(after)}°`, cursor: 'grabbing', drop };
  };
}

export function handleDrag(
  editor: TerrainEditor,
  handle: Handle,
  from: TablePointer,
): Dragging<Preview> | null {
  if (handle.kind === 'turn') return turnDrag(editor, from);
  const { only: piece } = editor;
  if (!piece) return null;
  const others = editor.table.terrain.filter((other) => other !== piece);
  const stage = (verb: string, changed: TerrainPiece, reading?: string): DragStage => ({
    pieces: [changed],
    reading,
    cursor: 'grabbing',
    drop: () => editor.commit({ label: `${verb} ${titleOf(piece)}`, pieces: [changed] }),
  });
  return ({ spot, shift, alt, reachInches }) => {
    const by = { x: spot.x - from.spot.x, y: spot.y - from.spot.y };
    const to = { x: handle.at.x + by.x, y: handle.at.y + by.y };
    if (handle.kind === 'resize') {
      const changed = pulled(piece, handle.grip, by, { inProportion: shift, stepInches: editor.stepInches });
      return stage('Resize', changed, sizeReading(changed));
    }
    const { index } = handle;
    const name = piece.openings[index]?.kind;
    if (handle.kind === 'opening') return stage(`Move a ${name} of`, moveOpening(piece, index, to));
    if (handle.kind === 'jamb') {
      const changed = stretchOpening(piece, index, [handle.otherJamb, to]);
      return stage(`Resize a ${name} of`, changed, showDistance(changed.openings[index]?.widthInches ?? 0));
    }
    const corner = cornerAt(others, to, alt ? 0 : reachInches) ?? snapped(editor, to);
    const changed = (handle.kind === 'corner' ? moveCorner : addCorner)(piece, index, corner);
    return stage('Reshape', changed, placeReading(corner));
  };
}
