import { MOST_PHOTO_BYTES, PHOTO_TOO_BIG } from './limits';
import type { PhotoPart } from './protocol';

/** Puts together the one photo that a seat is sending. */
export class PhotoParts {
  private parts: string[] = [];
  private size = 0;

  /** Gives the bytes at the last part, and a reason where the part cannot be used. */
  add({ index, isLast, base64 }: PhotoPart): { bytes?: Uint8Array<ArrayBuffer>; reason?: string } {
    if (index === 0) this.clear();
    if (index !== this.parts.length) return { reason: 'Part of the photo was lost. Send it again.' };
    const part = atob(base64);
    this.parts.push(part);
    this.size += part.length;
    if (this.size > MOST_PHOTO_BYTES) {
      this.clear();
      return { reason: PHOTO_TOO_BIG };
    }
    if (!isLast) return {};
    const whole = this.parts.join('');
    this.clear();
    return { bytes: new Uint8Array(whole.length).map((_, at) => whole.charCodeAt(at)) };
  }

  private clear(): void {
    this.parts = [];
    this.size = 0;
  }
}
