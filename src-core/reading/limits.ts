import { FileError } from './parse-file';

export const BYTES_PER_MEGABYTE = 1024 * 1024;

/** Every limit on what a file may hold. The table in docs/formats.md states them. */
export const limits = {
  savedGameBytes: 128 * BYTES_PER_MEGABYTE,
  settingsBytes: BYTES_PER_MEGABYTE,
  jsonNesting: 32,
  archiveBytes: 90 * BYTES_PER_MEGABYTE,
  unzippedBytes: 512 * BYTES_PER_MEGABYTE,
  archiveFiles: 10_000,
  pictureBytes: 40 * BYTES_PER_MEGABYTE,
  pictureMegapixels: 200,
  frameMegapixels: 64,
  recordingFrames: 100_000,
  mapBytes: 64 * BYTES_PER_MEGABYTE,
  mapPoints: 100_000,
  rulePackBytes: 4 * BYTES_PER_MEGABYTE,
  scenarioBytes: 64 * BYTES_PER_MEGABYTE,
  ruleListEntries: 500,
  spreadsheetBytes: 4 * BYTES_PER_MEGABYTE,
  spreadsheetRows: 2000,
  spreadsheetRowsWithEmpty: 10_000,
  workbookUnzippedBytes: 16 * BYTES_PER_MEGABYTE,
  workbookCells: 5_000_000,
  spreadsheetColumns: 200,
  rosterListItems: 100,
  warbandMembers: 500,
  figuresAndAnimals: 1000,
  terrainPieces: 5000,
  terrainPiecePoints: 2000,
};

export function checkSize(fileName: string, bytes: number, limitBytes: number): void {
  if (bytes > limitBytes) {
    throw new FileError(`${fileName} is larger than the limit of ${limitBytes / BYTES_PER_MEGABYTE} MB.`);
  }
}
