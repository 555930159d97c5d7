import { readdir } from 'node:fs/promises';
import decoderUrl from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url&inline';
import decodeJpeg, { init } from '@jsquash/jpeg/decode.js';
import { PNG } from 'pngjs';
import type { PixelSize, Pixels } from '../../src-core/pictures/straighten';
import { limits } from '../../src-core/reading/limits';
import { FileError } from '../../src-core/reading/parse-file';
import { checkPicture, isCutShort } from '../../src-core/reading/picture-file';
import { readInput, refusing } from './read-input';

/** A leading dot marks a hidden file, such as the `._frame.jpg` that macOS leaves beside a copy. */
const FRAME_NAME = /^[^.].*\.(jpe?g|png)$/is;
/** libjpeg only warns of these, and makes up the missing pixels. Its other warnings are usual with webcams. */
const LOST_PIXELS = /premature end|bad \w+ code|instead of RST/i;

const FRAME_PICTURES = { formats: ['JPEG', 'PNG'], megapixels: limits.frameMegapixels };

let complaints = '';
let decoderReady: Promise<void> | undefined;

/** In the order that people number files: frame2 before frame10. */
export async function listFrames(folder: string): Promise<[string, ...string[]]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(refusing(folder));
  const names = entries
    .filter((entry) => !entry.isDirectory() && FRAME_NAME.test(entry.name))
    .map(({ name }) => name);
  if (names.length > limits.recordingFrames) {
    throw new FileError(`${folder} holds more than the limit of ${limits.recordingFrames} frames.`);
  }
  const [first, ...others] = names.sort().sort(new Intl.Collator('en', { numeric: true }).compare);
  if (first === undefined) throw new FileError(`${folder} holds no JPEG or PNG frames.`);
  return [first, ...others];
}

async function jpegPixels(bytes: Uint8Array): Promise<Pixels> {
  await (decoderReady ??= init({
    wasmBinary: Uint8Array.from(Buffer.from(decoderUrl.slice(decoderUrl.indexOf(',')), 'base64')).buffer,
    printErr: (line: string) => (complaints += line),
  }));
  complaints = '';
  const { width, height, data } = await decodeJpeg(Uint8Array.from(bytes).buffer, {
    preserveOrientation: true,
  });
  if (LOST_PIXELS.test(complaints)) throw new Error(complaints);
  return { width, height, data };
}

function pngPixels(bytes: Uint8Array): Pixels {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return { width, height, data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length) };
}

/** Upright, whichever way the camera was held. All that the header can refuse is refused before decoding. */
export async function readFrame(path: string, first?: PixelSize): Promise<Pixels> {
  const bytes = await readInput(path, limits.pictureBytes);
  const facts = checkPicture(path, bytes, FRAME_PICTURES);
  const { format, widthPixels, heightPixels } = facts;
  if (first && (widthPixels !== first.width || heightPixels !== first.height)) {
    throw new FileError(
      `${path} is ${widthPixels} by ${heightPixels} pixels, but the first frame is ${first.width} by ${first.height}.`,
    );
  }
  try {
    if (isCutShort(facts, bytes)) throw new Error('It has no end mark.');
    return format === 'PNG' ? pngPixels(bytes) : await jpegPixels(bytes);
  } catch (cause) {
    throw new FileError(`${path} is damaged, or was not copied in full.`, { cause });
  }
}
