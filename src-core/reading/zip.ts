import { limits } from './limits';
import { FileError } from './parse-file';

/** Files by their path in a zip. */
export type ZippedFiles = Record<string, Uint8Array>;

/** Deflating these again would take time and save nothing. */
const PICTURE = /\.(png|jpeg|webp)$/;

export function checkFileCount(fileName: string, count: number): void {
  if (count > limits.archiveFiles) {
    throw new FileError(`${fileName} holds more than the limit of ${limits.archiveFiles} files.`);
  }
}

export async function zipOf(files: ZippedFiles): Promise<Uint8Array> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } =
    await import('@zip.js/zip.js/lib/zip-core-custom.js');
  // With each size before its file, as readers that stream a zip need.
  const zip = new ZipWriter(new Uint8ArrayWriter(), { dataDescriptor: false, useWebWorkers: false });
  for (const [path, bytes] of Object.entries(files))
    await zip.add(path, new Uint8ArrayReader(bytes), PICTURE.test(path) ? { level: 0 } : {});
  return zip.close();
}
