import { randomInt } from 'node:crypto';
import { mkdir, open, readdir, readFile, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { checkSize, limits } from '../../src-core/reading/limits';
import { FileError } from '../../src-core/reading/parse-file';
import { parseSavedGame, type SavedGame } from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { inPlainWords } from './disk-errors';

const RENAME_PATIENCE = { timeout: 3000, interval: 100 };

export function ifMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === 'ENOENT') return value;
    throw error;
  };
}

export function exists(path: string): Promise<boolean> {
  return stat(path).then(() => true, ifMissing(false));
}

/** The JSON files of a folder, sorted, without their ending. */
export async function jsonNames(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(ifMissing<string[]>([]));
  return names.flatMap((name) => /^([^.].*)\.json$/.exec(name)?.[1] ?? []).sort();
}

/** For a search of many folders, which one that cannot be read must not stop. */
export function readableJsonNames(folder: string): Promise<string[]> {
  return jsonNames(folder).catch(() => []);
}

/** Differs once anything has rewritten the file. Null where there is none. */
export function fileStamp(path: string): Promise<string | null> {
  return stat(path).then(({ size, mtimeMs }) => `${size} ${mtimeMs}`, ifMissing(null));
}

/** One level only, so that a library that has vanished is not quietly begun again. */
export async function makeFolder(path: string): Promise<void> {
  if (!(await exists(path))) await mkdir(path);
}

/** Makes a rename outlast a power cut. Windows and some network drives cannot, and refuse. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** On Windows, a virus scanner or a sync tool holds each new file for a moment, and a rename then fails. */
function rename(from: string, to: string): Promise<void> {
  return stubbornFs.retry.rename(RENAME_PATIENCE)(from, to);
}

/** Atomic and synced: a crash or a full disk leaves the old file or the new one. */
export async function writeSafely(path: string, content: string | Uint8Array): Promise<void> {
  await makeFolder(dirname(path));
  const target = await realpath(path).catch(() => path);
  const { mode } = await stat(target).catch(() => ({ mode: undefined }));
  const temporary = `${target}.${randomInt(1e9, 1e10)}`;
  try {
    // The atomic-write libraries take a short write for a whole one, and so cut a file off on a full disk.
    await writeFile(temporary, content, { mode, flush: true });
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(target));
}

/** For an export, to a place that the player chose. */
export function writeOutsideLibrary(path: string, content: Uint8Array): Promise<void> {
  return writeSafely(path, content).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT')
      throw new FileError(`${path} is in a folder that has gone. Check that its drive is plugged in.`);
    throw inPlainWords(error, path);
  });
}

export async function moveWithoutReplacing(from: string, to: string): Promise<void> {
  if (await exists(to)) throw new FileError(`${to} already exists, so nothing was moved.`);
  await makeFolder(dirname(to));
  await rename(from, to);
}

export async function readText(path: string, limitBytes: number): Promise<string> {
  checkSize(path, (await stat(path)).size, limitBytes);
  // TextDecoder drops the byte order mark that some editors add.
  return new TextDecoder().decode(await readFile(path));
}

export async function readSavedGame(path: string, games: readonly AnyGame[]): Promise<SavedGame> {
  if (!(await exists(path))) throw new FileError(`${path} is missing.`);
  return parseSavedGame(path, await readText(path, limits.savedGameBytes), games);
}
