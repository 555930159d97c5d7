import { FileError } from './parse-file';

export const BYTES_PER_MEGABYTE = 1024 * 1024;

export const limits = {
  spreadsheetBytes: 4 * BYTES_PER_MEGABYTE,
  spreadsheetRows: 2000,
  spreadsheetColumns: 200,
  rosterNesting: 8,
  rulePackBytes: 4 * BYTES_PER_MEGABYTE,
  rosterListItems: 100,
  archiveBytes: 90 * BYTES_PER_MEGABYTE,
  unzippedBytes: 512 * BYTES_PER_MEGABYTE,
  archiveFiles: 10_000,
  pictureBytes: 40 * BYTES_PER_MEGABYTE,
  mapBytes: 64 * BYTES_PER_MEGABYTE,
  mapPoints: 100_000,
  mapPictureMegapixels: 200,
  pictureMegapixels: 110,
  savedGameBytes: 128 * BYTES_PER_MEGABYTE,
};

export function checkSize(fileName: string, bytes: number, limitBytes: number): void {
  if (bytes > limitBytes) {
    throw new FileError(`${fileName} is larger than the limit of ${limitBytes / BYTES_PER_MEGABYTE} MB.`);
  }
}
