export interface PictureSource {
  /** Names are unique only within it. */
  folder: () => string;
  read: (name: string) => Promise<string | null>;
}

/** A page that names no source, such as a phone's, has no pictures. */
let source: PictureSource = { folder: () => '', read: () => Promise.resolve(null) };

export function takePicturesFrom(next: PictureSource): void {
  source = next;
}

/** What to keep a picture under, once it is read. */
export function pictureKey(name: string): string {
  return `${source.folder()}/${name}`;
}

/** A data URL, or null if there is no such picture. */
export function pictureUrl(name: string): Promise<string | null> {
  return source.read(name).catch(() => null);
}
