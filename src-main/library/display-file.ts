import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { migrate, stamp, type StoredFormat } from '../../src-core/formats/versions';
import { type DisplaySettings, displaySettingsSchema } from '../../src-core/host/display-settings';
import { writeSafely } from './disk';

const FILE_NAME = 'display.json';
const displayFormat: StoredFormat = { name: 'sidewinder-display', migrations: [] };

/** Without a readable file the display opens uncalibrated, and says so. */
export async function readDisplaySettings(root: string): Promise<DisplaySettings> {
  try {
    const content: unknown = JSON.parse(await readFile(join(root, FILE_NAME), 'utf8'));
    return displaySettingsSchema.parse(migrate(FILE_NAME, displayFormat, content));
  } catch {
    return displaySettingsSchema.parse({});
  }
}

export function saveDisplaySettings(root: string, settings: DisplaySettings): Promise<void> {
  const text = `${JSON.stringify({ ...stamp(displayFormat), ...settings }, null, 2)}\n`;
  return writeSafely(join(root, FILE_NAME), text);
}
