import { z } from 'zod';
import { type CameraSettings, cameraSettingsSchema } from './camera-settings';
import { type DisplaySettings, displaySettingsSchema } from './display-settings';
import { type GameRef, gameRefSchema } from './game-ref';
import { type PhoneSettings, phoneSettingsSchema } from './phone-settings';
import { parseFile } from '../reading/parse-file';
import { parseJson } from '../reading/parse-json';
import { migrate, type StoredFormat } from './versions';

/** One of the small files at the top of a library. */
export interface SettingsFormat<Content> extends StoredFormat {
  schema: z.ZodType<Content>;
  /** What it holds, in words. */
  holds: string;
}

export const displayFormat: SettingsFormat<DisplaySettings> = {
  name: 'sidewinder-display',
  migrations: [],
  schema: displaySettingsSchema,
  holds: 'the table display’s settings',
};

export const cameraFormat: SettingsFormat<CameraSettings> = {
  name: 'sidewinder-camera',
  migrations: [],
  schema: cameraSettingsSchema,
  holds: 'the camera’s settings',
};

export const phonesFormat: SettingsFormat<PhoneSettings> = {
  name: 'sidewinder-phones',
  migrations: [],
  schema: phoneSettingsSchema,
  holds: 'the phones’ invitation and seats',
};

export const lastOpenFormat: SettingsFormat<{ game: GameRef }> = {
  name: 'sidewinder-last-open',
  migrations: [],
  schema: z.object({ game: gameRefSchema }),
  holds: 'a note of which game to resume',
};

export function parseSettings<Content>(
  fileName: string,
  text: string,
  format: SettingsFormat<Content>,
): Content {
  return parseFile(fileName, format.schema, migrate(fileName, format, parseJson(fileName, text)));
}
