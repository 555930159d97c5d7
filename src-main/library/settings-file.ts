import { limits } from '../../src-core/formats/limits';
import { parseJson } from '../../src-core/formats/parse-json';
import {
  migrate,
  stamp,
  type StoredContent,
  type StoredFormat,
  TooNewError,
} from '../../src-core/formats/versions';
import { readText, writeSafely } from './disk';

export async function readSettingsFile(path: string, format: StoredFormat): Promise<StoredContent> {
  return migrate(path, format, parseJson(path, await readText(path, limits.settingsBytes)));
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
