import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { migrate, stamp, type StoredFormat } from '../../src-core/formats/versions';
import { CAMPAIGN_ID, type GameRef, gameRefSchema } from '../../src-core/host/host';
import { writeSafely } from './disk';

const FILE_NAME = 'last-open.json';
const lastOpenFormat: StoredFormat = { name: 'sidewinder-last-open', migrations: [] };

/** The note is only a shortcut: without a readable one, the app starts at Home. */
export async function readLastOpen(root: string): Promise<GameRef | null> {
  try {
    const content: unknown = JSON.parse(await readFile(join(root, FILE_NAME), 'utf8'));
    return gameRefSchema.parse(migrate(FILE_NAME, lastOpenFormat, content).game);
  } catch {
    return null;
  }
}

/** A library that cannot be written to can still be looked at, so a failure here does not stop an open. */
export async function noteLastOpen(root: string, game: GameRef): Promise<void> {
  const noted = await readLastOpen(root);
  if (noted?.campaign === game.campaign && [noted.id, CAMPAIGN_ID].includes(game.id)) return;
  const text = `${JSON.stringify({ ...stamp(lastOpenFormat), game }, null, 2)}\n`;
  await writeSafely(join(root, FILE_NAME), text).catch((error: Error) => console.warn(error.message));
}
