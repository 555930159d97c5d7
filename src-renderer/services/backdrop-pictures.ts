import type { Table } from '../../src-core/table/table';
import { fromBase64 } from './data-url';
import { pictureKey, pictureUrl } from './picture-source';

/** A picture at full size and then ever smaller by halves, so that no paint has to shrink it far. */
export type PictureLevels = readonly [ImageBitmap, ...ImageBitmap[]];
export type BackdropPicture = PictureLevels | 'loading' | 'missing';

interface Entry {
  picture: BackdropPicture;
  settled: Promise<void>;
}

const SMALLEST_LEVEL_PIXELS = 400;
/** Enough for undo and redo of a retake, and a page of previews. */
const KEPT_PICTURES = 6;

const entries = new Map<string, Entry>();
const arrivals = new EventTarget();

async function readLevels(name: string): Promise<BackdropPicture> {
  const url = await pictureUrl(name);
  if (!url) return 'missing';
  let level = await createImageBitmap(new Blob([fromBase64(url.slice(url.indexOf(',') + 1))]));
  const levels: [ImageBitmap, ...ImageBitmap[]] = [level];
  while (Math.max(level.width, level.height) >= 2 * SMALLEST_LEVEL_PIXELS) {
    level = await createImageBitmap(level, {
      resizeWidth: Math.ceil(level.width / 2),
      resizeHeight: Math.ceil(level.height / 2),
    });
    levels.push(level);
  }
  return levels;
}

function startLoading(name: string): Entry {
  const entry: Entry = {
    picture: 'loading',
    settled: readLevels(name)
      .catch(() => 'missing' as const)
      .then((picture) => {
        entry.picture = picture;
        arrivals.dispatchEvent(new Event('arrival'));
      }),
  };
  return entry;
}

function entryFor(name: string): Entry {
  const key = pictureKey(name);
  const entry = entries.get(key) ?? startLoading(name);
  // A Map keeps its order, so setting a key afresh leaves the least recently used first.
  entries.delete(key);
  entries.set(key, entry);
  for (const stale of [...entries.keys()].slice(0, -KEPT_PICTURES)) entries.delete(stale);
  return entry;
}

/** Answers at once, for painters. The first call starts the loading. */
export function backdropPicture(name: string): BackdropPicture {
  return entryFor(name).picture;
}

/** For whatever is painted only once, such as a report's map. */
export async function backdropReady({ backdrop }: Pick<Table, 'backdrop'>): Promise<BackdropPicture | null> {
  if (!backdrop) return null;
  const entry = entryFor(backdrop.picture);
  await entry.settled;
  return entry.picture;
}

export function onBackdropArrival(repaint: () => void, signal: AbortSignal): void {
  arrivals.addEventListener('arrival', repaint, { signal });
}

/** The smallest level that is at least this wide. */
export function levelFor(levels: PictureLevels, widthPixels: number): ImageBitmap {
  return levels.findLast(({ width }) => width >= widthPixels) ?? levels[0];
}
