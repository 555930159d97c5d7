import { join } from 'node:path';
import { displayFormat } from '../../src-core/formats/stored-settings';
import { type DisplaySettings, displaySettingsSchema } from '../../src-core/formats/display-settings';
import { readSettingsFile, writeSettingsFile } from './settings-file';

const FILE_NAME = 'display.json';

/** Without a readable file the display opens uncalibrated, and says so. */
export async function readDisplaySettings(root: string): Promise<DisplaySettings> {
  try {
    return await readSettingsFile(join(root, FILE_NAME), displayFormat);
  } catch {
    return displaySettingsSchema.parse({});
  }
}

export function saveDisplaySettings(root: string, settings: DisplaySettings): Promise<void> {
  return writeSettingsFile(join(root, FILE_NAME), displayFormat, settings);
}
