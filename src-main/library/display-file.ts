import { join } from 'node:path';
import type { StoredFormat } from '../../src-core/formats/versions';
import { type DisplaySettings, displaySettingsSchema } from '../../src-core/host/display-settings';
import { readSettingsFile, writeSettingsFile } from './settings-file';

const FILE_NAME = 'display.json';
const displayFormat: StoredFormat = { name: 'sidewinder-display', migrations: [] };

/** Without a readable file the display opens uncalibrated, and says so. */
export async function readDisplaySettings(root: string): Promise<DisplaySettings> {
  try {
    return displaySettingsSchema.parse(await readSettingsFile(join(root, FILE_NAME), displayFormat));
  } catch {
    return displaySettingsSchema.parse({});
  }
}

export function saveDisplaySettings(root: string, settings: DisplaySettings): Promise<void> {
  return writeSettingsFile(join(root, FILE_NAME), displayFormat, settings);
}
