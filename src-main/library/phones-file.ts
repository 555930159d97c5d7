import { join } from 'node:path';
import type { PhoneSettings } from '../../src-core/formats/phone-settings';
import { phonesFormat } from '../../src-core/formats/stored-settings';
import { readSettingsFile, writeSettingsFile } from './settings-file';

const FILE_NAME = 'phones.json';

/** Without a readable file the phones stay off. */
export function readPhoneSettings(root: string): Promise<PhoneSettings> {
  return readSettingsFile(join(root, FILE_NAME), phonesFormat).catch(() => ({ invitation: null }));
}

export function savePhoneSettings(root: string, settings: PhoneSettings): Promise<void> {
  return writeSettingsFile(join(root, FILE_NAME), phonesFormat, settings);
}
