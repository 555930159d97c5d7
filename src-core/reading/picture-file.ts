import { imageSize } from 'image-size';
import { checkSize, limits } from './limits';
import { FileError } from './parse-file';

export interface PictureFacts {
  format: string;
  /** As it is seen, after any EXIF rotation. */
  widthPixels: number;
  heightPixels: number;
}

/** Sound, but decoding it could take all the memory there is. */
export class TooManyPixelsError extends FileError {}

const FORMAT_NAMES: Record<string, string> = { jpg: 'JPEG', png: 'PNG', webp: 'WebP' };
const ANY_PICTURE = { formats: Object.values(FORMAT_NAMES), megapixels: limits.pictureMegapixels };
const FIRST_SIDEWAYS_ORIENTATION = 5;
const PIXELS_PER_MEGAPIXEL = 1e6;
const HEIC_BRANDS = /^(hei|hev|mif1|msf1)/;
const HEIC_ADVICE =
  'Export it as a JPEG from your photo app. ' +
  'To make an iPhone take JPEGs, choose Settings › Camera › Formats › Most Compatible.';

/** Reads the header only. */
function measurePicture(fileName: string, bytes: Uint8Array, formats: string[]): PictureFacts {
  checkSize(fileName, bytes.length, limits.pictureBytes);
  const advice = `Save it as a ${formats.slice(0, -1).join(', ')} or ${formats.at(-1)}, and try again.`;
  let header: ReturnType<typeof imageSize>;
  try {
    header = imageSize(bytes);
  } catch {
    throw new FileError(`${fileName} cannot be read as a picture. ${advice}`);
  }
  const { type = '', width, height, orientation = 1 } = header;
  if (HEIC_BRANDS.test(type)) throw new FileError(`${fileName} is in the HEIC format. ${HEIC_ADVICE}`);
  const format = FORMAT_NAMES[type];
  if (!format || !formats.includes(format))
    throw new FileError(`${fileName} is in the ${type.toUpperCase()} format. ${advice}`);
  const isSideways = orientation >= FIRST_SIDEWAYS_ORIENTATION;
  return { format, widthPixels: isSideways ? height : width, heightPixels: isSideways ? width : height };
}

/** The header is enough, so a refusal costs no decoding. */
export function checkPicture(
  fileName: string,
  bytes: Uint8Array,
  { formats, megapixels } = ANY_PICTURE,
): PictureFacts {
  const facts = measurePicture(fileName, bytes, formats);
  const { widthPixels, heightPixels } = facts;
  if (widthPixels * heightPixels > megapixels * PIXELS_PER_MEGAPIXEL) {
    throw new TooManyPixelsError(
      `${fileName} is ${widthPixels} by ${heightPixels} pixels, which is past the limit of ` +
        `${megapixels} megapixels. Save a smaller copy, and try again.`,
    );
  }
  return facts;
}

/** PNG's last chunk, and JPEG's last marker. */
const END_MARKS: Record<string, number[]> = { PNG: [0x49, 0x45, 0x4e, 0x44], JPEG: [0xff, 0xd9] };
const RIFF_HEADER_BYTES = 8;

/** Whether a picture whose header is sound stops before its end. Only decoding it would find other damage. */
export function isCutShort({ format }: PictureFacts, bytes: Uint8Array): boolean {
  const mark = END_MARKS[format];
  if (mark)
    return bytes.findLastIndex((_, at) => mark.every((byte, index) => bytes[at + index] === byte)) < 0;
  return bytes.length < RIFF_HEADER_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);
}
