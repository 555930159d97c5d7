import { limits } from '../../src-core/reading/limits';
import { parseSettings, type SettingsFormat } from '../../src-core/formats/stored-settings';
import { stamp, TooNewError } from '../../src-core/formats/versions';
import { readText, writeSafely } from './disk';

export async function readSettingsFile<Content>(
  path: string,
  format: SettingsFormat<Content>,
): Promise<Content> {
  return parseSettings(path, await readText(path, limits.settingsBytes), format);
}

/** Replaces a damaged file, which holds nothing of worth, but never one from a newer release. */
export async function writeSettingsFile<Content>(
  path: string,
  format: SettingsFormat<Content>,
  content: Content,
): Promise<void> {
  await readSettingsFile(path, format).catch((error: unknown) => {
    if (error instanceof TooNewError) throw error;
  });
  await writeSafely(path, `${JSON.stringify({ ...stamp(format), ...content }, null, 2)}\n`);
}
