import { MAP_ENDINGS } from './map-name';

export const TEXT_ENDINGS = ['.csv', '.tsv', '.txt', '.json'];

/** What a file picker offers. */
export const OPENED_ENDINGS = [
  '.sidewinder',
  ...TEXT_ENDINGS,
  ...MAP_ENDINGS,
  '.jpg',
  '.jpeg',
  '.png',
  '.webp',
];

export function oneAtATime(fileCount: number): string {
  return `Sidewinder opens one file at a time, and was given ${fileCount}.`;
}
