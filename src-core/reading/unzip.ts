import {
  type Entry,
  ERR_INVALID_COMPRESSED_DATA,
  ERR_INVALID_CRC32,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { checkSize, limits } from './limits';
import { FileError } from './parse-file';
import { checkFileCount, type ZippedFiles } from './zip';

const LEADS_OUTSIDE = /^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i;

/** The library checks size and checksum together, and cannot always say which was wrong. */
const BAD_CONTENT = [ERR_INVALID_CRC32, ERR_INVALID_COMPRESSED_DATA, ERR_INVALID_UNCOMPRESSED_SIZE];

/** What a zip should be, and how far it may swell. */
interface ZipKind {
  name: string;
  whole: string;
  unzippedBytes: number;
}

const CAMPAIGN: ZipKind = {
  name: 'a Sidewinder campaign',
  whole: 'campaign',
  unzippedBytes: limits.unzippedBytes,
};

/** Reads only the zip's directory, so a refusal costs no unzipping. */
async function listedEntries(fileName: string, bytes: Uint8Array, kind: ZipKind): Promise<Entry[]> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    strictness: 'strict',
    filenameValidation: 'tolerant',
    // Windows PowerShell writes backslashes.
    normalizeFilename: (path) => path.replaceAll('\\', '/'),
    useWebWorkers: false,
  });
  const entries: Entry[] = [];
  let totalBytes = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    checkFileCount(fileName, entries.push(entry));
    checkSize(`${fileName}, unzipped,`, (totalBytes += entry.uncompressedSize), kind.unzippedBytes);
    if (LEADS_OUTSIDE.test(entry.filename))
      throw new FileError(`${fileName} holds “${entry.filename}”, which points outside its ${kind.whole}.`);
  }
  return entries;
}

/** No checksum covers a file's name, so the zip's two copies of it are compared. */
async function checkedContent(entry: FileEntry): Promise<Uint8Array> {
  const checks = { checkCrc32: true, checkLocalFilename: true, checkLocalDirectory: false };
  const content = await entry.getData(new Uint8ArrayWriter(), checks).catch(({ message }: Error) => {
    const fault = BAD_CONTENT.includes(message)
      ? 'is not the size that it states, or does not match its checksum'
      : `cannot be unzipped (${message})`;
    throw new Error(`${entry.filename} ${fault}`);
  });
  if (entry.warnings?.some(({ reason }) => reason === WARNING_MISMATCHED_LOCAL_FILE_HEADER_FILENAME))
    throw new Error(`${entry.filename} is stored under another name`);
  return content;
}

/** The wanted files of a zip. The rest are checked too, since one may be a battle whose name is damaged. */
export async function unzipWithinLimits(
  fileName: string,
  bytes: Uint8Array,
  wanted: RegExp,
  kind = CAMPAIGN,
): Promise<ZippedFiles> {
  try {
    const files: ZippedFiles = {};
    for (const entry of await listedEntries(fileName, bytes, kind)) {
      const isWanted = wanted.test(entry.filename);
      if (entry.directory) {
        if (isWanted) throw new Error(`${entry.filename} is marked as a folder`);
        continue;
      }
      const content = await checkedContent(entry);
      if (isWanted) files[entry.filename] = content;
    }
    return files;
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(`${fileName} is not ${kind.name}, or is damaged: ${(error as Error).message}.`);
  }
}
