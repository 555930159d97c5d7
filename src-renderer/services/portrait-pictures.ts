import { fromBase64 } from './data-url';
import { pictureKey, pictureUrl } from './picture-source';

/** Enough for a token on a sharp screen. */
const SIDE_PIXELS = 160;

interface Entry {
  picture?: ImageBitmap;
  settled: Promise<unknown>;
}

const entries = new Map<string, Entry>();
const arrivals = new EventTarget();

async function readSquare(name: string): Promise<ImageBitmap | undefined> {
  const url = await pictureUrl(name);
  if (!url) return undefined;
  const whole = await createImageBitmap(new Blob([fromBase64(url.slice(url.indexOf(',') + 1))]));
  const side = Math.min(whole.width, whole.height);
  // In a tall picture the face is above the middle.
  return createImageBitmap(whole, (whole.width - side) / 2, (whole.height - side) / 4, side, side, {
    resizeWidth: SIDE_PIXELS,
    resizeHeight: SIDE_PIXELS,
    resizeQuality: 'high',
  });
}

function entryFor(name: string): Entry {
  const key = pictureKey(name);
  const entry: Entry = entries.get(key) ?? {
    settled: readSquare(name)
      // One that cannot be read leaves a plain token.
      .catch(() => undefined)
      .then((picture) => {
        entry.picture = picture;
        arrivals.dispatchEvent(new Event('arrival'));
      }),
  };
  entries.set(key, entry);
  return entry;
}

/** A square cut from a portrait. Answers at once, for painters: the first call starts the loading. */
export function portraitPicture(name: string): ImageBitmap | undefined {
  return entryFor(name).picture;
}

/** For whatever is painted only once. */
export async function portraitsReady(names: readonly string[]): Promise<void> {
  await Promise.all(names.map((name) => entryFor(name).settled));
}

export function onPortraitArrival(repaint: () => void, signal: AbortSignal): void {
  arrivals.addEventListener('arrival', repaint, { signal });
}
