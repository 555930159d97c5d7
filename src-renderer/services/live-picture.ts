/** The camera's view of the table, straightened. */
export interface LivePicture {
  bitmap: ImageBitmap;
  widthInches: number;
  heightInches: number;
}

const changes = new EventTarget();
let shown: LivePicture | null = null;

export function livePicture(): LivePicture | null {
  return shown;
}

/** The last one is freed at once, so no frame outlasts the next. */
export function showLivePicture(picture: LivePicture | null): void {
  if (picture === shown) return;
  shown?.bitmap.close();
  shown = picture;
  changes.dispatchEvent(new Event('change'));
}

export function onLivePicture(repaint: () => void, signal: AbortSignal): void {
  changes.addEventListener('change', repaint, { signal });
}
