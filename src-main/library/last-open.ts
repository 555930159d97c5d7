import { join } from 'node:path';
import { lastOpenFormat } from '../../src-core/formats/stored-settings';
import { CAMPAIGN_ID } from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import { readSettingsFile, writeSettingsFile } from './settings-file';

const FILE_NAME = 'last-open.json';

/** The note is only a shortcut: without a readable one, the app starts at Home. */
export async function readLastOpen(root: string): Promise<GameRef | null> {
  try {
    return (await readSettingsFile(join(root, FILE_NAME), lastOpenFormat)).game;
  } catch {
    return null;
  }
}

/** A library that cannot be written to can still be looked at, so a failure here does not stop an open. */
export async function noteLastOpen(root: string, game: GameRef): Promise<void> {
  const noted = await readLastOpen(root);
  if (noted?.campaign === game.campaign && [noted.id, CAMPAIGN_ID].includes(game.id)) return;
  await writeSettingsFile(join(root, FILE_NAME), lastOpenFormat, { game }).catch((error: Error) =>
    console.warn(error.message),
  );
}
