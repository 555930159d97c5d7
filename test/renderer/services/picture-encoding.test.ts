import { expect, it } from 'vitest';
import { encodePicture } from '../../../src-renderer/services/picture-encoding';

/** A browser gives a PNG for any type that it cannot write. */
function canvasThatWrites(types: string[], bytes: number): OffscreenCanvasRenderingContext2D {
  const convertToBlob = async ({ type }: { type: string }) =>
    new Blob([new Uint8Array(bytes)], { type: types.includes(type) ? type : 'image/png' });
  return { canvas: { width: 4, height: 4, convertToBlob }, fillRect() {} } as never;
}

it.each([
  ['a photo as WebP where it can', ['image/webp', 'image/jpeg'], 3_000_000, 'image/webp'],
  ['a photo as JPEG in Safari', ['image/jpeg'], 3_000_000, 'image/jpeg'],
  ['a portrait as PNG in Safari', ['image/jpeg'], 200_000, 'image/png'],
])('encodes %s', async (_name, types, bytes, expected) => {
  expect((await encodePicture(canvasThatWrites(types, bytes), 0.85)).type).toBe(expected);
});
