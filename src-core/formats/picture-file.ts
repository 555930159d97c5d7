import { imageSize } from 'image-size';
import { checkSize, limits } from './limits';
import { FileError } from './parse-file';

export interface PictureFacts {
  format: string;
  /** As it is seen, after any EXIF rotation. */
  widthPixels: number;
  heightPixels: number;
}

const FORMAT_NAMES: Record<string, string> = { jpg: 'JPEG', png: 'PNG', webp: 'WebP' };
const FIRST_SIDEWAYS_ORIENTATION = 5;

/** Reads the header only. */
export function measurePicture(fileName: string, bytes: Uint8Array): PictureFacts {
  checkSize(fileName, bytes.length, limits.pictureBytes);
  const advice = 'Save it as a JPEG, PNG or WebP, and try again.';
  let header: ReturnType<typeof imageSize>;
  try {
    header = imageSize(bytes);
  } catch {
    throw new FileError(`${fileName} cannot be read as a picture. ${advice}`);
  }
  const { type = '', width, height, orientation = 1 } = header;
  const format = FORMAT_NAMES[type];
  if (!format) throw new FileError(`${fileName} is in the ${type.toUpperCase()} format. ${advice}`);
  const isSideways = orientation >= FIRST_SIDEWAYS_ORIENTATION;
  return { format, widthPixels: isSideways ? height : width, heightPixels: isSideways ? width : height };
}
