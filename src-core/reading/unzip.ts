import { Unzip, type UnzipFile, type UnzipFileInfo, UnzipInflate, unzipSync } from 'fflate';
import { checkSize, limits } from './limits';
import { FileError } from './parse-file';

/** Deflate swells at most about a thousandfold, so a false size is caught within 16 MB. */
const BYTES_AT_A_TIME = 16 * 1024;
const LEADS_OUTSIDE = /^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i;

export function checkFileCount(fileName: string, count: number): void {
  if (count > limits.archiveFiles) {
    throw new FileError(`${fileName} holds more than the limit of ${limits.archiveFiles} files.`);
  }
}

/** Reads only the zip's directory, so a refusal costs no unzipping. */
function statedSizes(fileName: string, bytes: Uint8Array, wanted: RegExp): Map<string, number> {
  const sizes = new Map<string, number>();
  const total = { files: 0, bytes: 0 };
  const note = ({ name, originalSize }: UnzipFileInfo): boolean => {
    checkFileCount(fileName, ++total.files);
    checkSize(`${fileName}, unzipped,`, (total.bytes += originalSize), limits.unzippedBytes);
    if (LEADS_OUTSIDE.test(name))
      throw new FileError(`${fileName} holds “${name}”, which points outside its campaign.`);
    if (sizes.has(name)) throw new Error(`it holds ${name} twice`);
    if (wanted.test(name)) sizes.set(name, originalSize);
    return false;
  };
  unzipSync(bytes, { filter: note });
  return sizes;
}

/** A little at a time, because `unzipSync` would work through all of an entry that understates its size. */
function unzipToSizes(bytes: Uint8Array, sizes: Map<string, number>): Record<string, Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  const awaited = new Map(sizes);
  const unzip = new Unzip((entry: UnzipFile) => {
    const size = awaited.get(entry.name);
    if (size === undefined) return;
    awaited.delete(entry.name);
    const content = new Uint8Array(size);
    let filled = 0;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      filled += chunk.length;
      if (filled > size || (isLast && filled < size))
        throw new Error(`${entry.name} is not the size that it states`);
      content.set(chunk, filled - chunk.length);
      if (isLast) files[entry.name] = content;
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME) {
    unzip.push(bytes.subarray(at, at + BYTES_AT_A_TIME), at + BYTES_AT_A_TIME >= bytes.length);
  }
  const lost = [...sizes.keys()].find((name) => !files[name]);
  if (lost !== undefined) throw new Error(`${lost} cannot be found in it`);
  return files;
}

/** The wanted files of a campaign's zip, by path. */
export function unzipWithinLimits(
  fileName: string,
  bytes: Uint8Array,
  wanted: RegExp,
): Record<string, Uint8Array> {
  try {
    return unzipToSizes(bytes, statedSizes(fileName, bytes, wanted));
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(
      `${fileName} is not a Sidewinder campaign, or is damaged: ${(error as Error).message}.`,
    );
  }
}
