import { MAP_ENDINGS } from './map-name';

export const ROSTER_ENDINGS = ['.xlsx', '.csv', '.tsv', '.txt', '.md', '.json'];

/** With the kinds that the app cannot read, so that people are told what to save instead. */
export function isWorkbookName(fileName: string): boolean {
  return /\.(xls[xm]?|ods|numbers)$/i.test(fileName);
}

/** What a file picker offers. */
export const OPENED_ENDINGS = [
  '.sidewinder',
  ...ROSTER_ENDINGS,
  ...MAP_ENDINGS,
  '.jpg',
  '.jpeg',
  '.png',
  '.webp',
];

export function oneAtATime(fileCount: number): string {
  return `Sidewinder opens one file at a time, and was given ${fileCount}.`;
}
