import type { CameraCalibration } from '../../../src-core/formats/camera-settings';
import type { TableSize } from '../../table/viewport';
import { BackdropDraft } from '../backdrop/backdrop-draft.svelte';

export type PlacedCorners = Pick<CameraCalibration, 'corners' | 'bend' | 'frame'>;

/** A camera's frame as a photo, with the handles where they last were in a frame of its size. */
export async function draftFrom(
  still: ImageData,
  size: TableSize,
  last: PlacedCorners | null,
): Promise<BackdropDraft> {
  const { width, height } = still;
  const draft = new BackdropDraft(
    { width, height, rough: still, detail: await createImageBitmap(still) },
    'photo',
    size,
  );
  if (last?.frame.width === width && last.frame.height === height) {
    draft.corners = last.corners;
    draft.findBend();
    // With no clear edge to go by, the curve that was settled on before still holds.
    if (draft.foundBend === null && last.bend) draft.draggedBend = last.bend;
  }
  return draft;
}
