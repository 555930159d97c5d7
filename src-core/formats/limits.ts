import { FileError } from './parse-file';

export const BYTES_PER_MEGABYTE = 1024 * 1024;

export const limits = { savedGameBytes: 128 * BYTES_PER_MEGABYTE };

export function checkSize(fileName: string, bytes: number, limitBytes: number): void {
  if (bytes > limitBytes) {
    throw new FileError(`${fileName} is larger than the limit of ${limitBytes / BYTES_PER_MEGABYTE} MB.`);
  }
}
