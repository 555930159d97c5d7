import { readFile, stat } from 'node:fs/promises';
import { checkSize, limits } from '../../src-core/formats/limits';
import { parseJson } from '../../src-core/formats/parse-json';
import {
  migrate,
  stamp,
  type StoredContent,
  type StoredFormat,
  TooNewError,
} from '../../src-core/formats/versions';
import { writeSafely } from './disk';

export async function readSettingsFile(path: string, format: StoredFormat): Promise<StoredContent> {
  checkSize(path, (await stat(path)).size, limits.settingsBytes);
  return migrate(path, format, parseJson(path, new TextDecoder().decode(await readFile(path))));
}

/** Replaces a damaged file, which holds nothing of worth, but never one from a newer release. */
export async function writeSettingsFile(
  path: string,
  format: StoredFormat,
  content: StoredContent,
): Promise<void> {
  await readSettingsFile(path, format).catch((error: unknown) => {
    if (error instanceof TooNewError) throw error;
  });
  await writeSafely(path, `${JSON.stringify({ ...stamp(format), ...content }, null, 2)}\n`);
}
