import sharp from 'sharp';
import type { Chance } from './chance';

const GRAINS = 1 << 16;

/** Turns clean pictures into a webcam's JPEG frames: gain, fresh noise that is worst in the dark, and compression. */
export function sensorOf(chance: Chance, width: number, height: number) {
  const deviation = chance.between(2, 4.5);
  const quality = chance.whole(70, 88);
  // Most noise is shared by a pixel's three colours, as it is after demosaicing.
  const grain = new Int8Array(GRAINS + width * 3);
  for (let at = 0; at < grain.length; at += 3) {
    const shared = chance.normal(6);
    for (let each = 0; each < 3; each++)
      grain[at + each] = Math.max(-15, Math.min(15, Math.round(shared + chance.normal(3))));
  }
  const response = new Uint8ClampedArray(256 * 32);
  const frame = new Uint8Array(width * height * 3);

  return (picture: Uint8ClampedArray, gain: number) => {
    for (let level = 0; level < 256; level++)
      for (let noise = -16; noise < 16; noise++)
        response[level * 32 + 16 + noise] = level * gain + (noise / 6.7) * deviation * (1.3 - level / 400);
    for (let row = 0; row < frame.length; row += width * 3)
      expose(
        frame.subarray(row, row + width * 3),
        picture.subarray(row),
        grain.subarray(3 * chance.whole(0, GRAINS / 3 - 1)),
        response,
      );
    return sharp(frame, { raw: { width, height, channels: 3 } })
      .jpeg({ quality, optimiseCoding: false })
      .toBuffer();
  };
}

function expose(row: Uint8Array, clean: Uint8ClampedArray, grain: Int8Array, response: Uint8ClampedArray) {
  for (let at = 0; at < row.length; at++) row[at] = response[(clean[at] << 5) + 16 + grain[at]];
}

export async function decoded(jpeg: Buffer) {
  const { data, info } = await sharp(jpeg).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return {
    width: info.width,
    height: info.height,
    data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length),
  };
}
