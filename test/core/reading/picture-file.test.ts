import { expect, it } from 'vitest';
import { inspectFile } from '../../../src-core/formats/inspect';
import { checkPicture } from '../../../src-core/reading/picture-file';
import { heicHeader, jpegHeader, pngHeader } from './picture-headers';

it.each([
  [1, 4032, 3024],
  [3, 4032, 3024],
  [6, 3024, 4032],
  [8, 3024, 4032],
])('measures a photo of EXIF orientation %i as it is seen', (orientation, widthPixels, heightPixels) => {
  expect(checkPicture('a.jpg', jpegHeader(orientation))).toEqual({
    format: 'JPEG',
    widthPixels,
    heightPixels,
  });
});

it.each(['heic', 'heix', 'mif1'])('tells how to get a JPEG from a %s file, whatever its name', (brand) => {
  expect(() => checkPicture('IMG_1.jpg', heicHeader(brand))).toThrow(
    /IMG_1.jpg is in the HEIC.*Most Compatible/,
  );
});

it('names any other format that it cannot read', () => {
  expect(() => checkPicture('a.avif', heicHeader('avif'))).toThrow('a.avif is in the AVIF format');
});

it.each(['', 'not a picture'])('refuses a file that holds "%s"', (text) => {
  expect(() => checkPicture('a.jpg', Buffer.from(text))).toThrow('a.jpg cannot be read as a picture');
});

it('takes 200 megapixels and no more, at the command line too', async () => {
  expect(checkPicture('a.png', pngHeader(20_000, 10_000)).widthPixels).toBe(20_000);
  for (const read of [checkPicture, inspectFile])
    await expect(async () => read('a.png', pngHeader(20_001, 10_000))).rejects.toThrow(
      'past the limit of 200 megapixels',
    );
});

it('refuses a file of more than 40 MB', () => {
  expect(() => checkPicture('a.png', new Uint8Array(40 * 1024 * 1024 + 1))).toThrow('limit of 40 MB');
});
