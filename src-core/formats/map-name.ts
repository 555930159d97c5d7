/** Apart from the importer, so that a drop can be routed without loading it. */
export const MAP_ENDINGS = ['.dd2vtt', '.df2vtt', '.uvtt'];

export function isMapName(fileName: string): boolean {
  return MAP_ENDINGS.some((ending) => fileName.toLowerCase().endsWith(ending));
}
