import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { STAGING_PREFIX } from './campaign-folders';

/** `writeSafely` adds a long number to the name. A player's own "campaign.json.2" or dated copy is spared. */
const TEMPORARY_FILE = /\.(json|png|jpeg|webp)\.(?!20\d\d[01]\d[0-3]\d$)\d{6,10}$/;

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}

async function sweep(folder: string, isLeftover: (name: string) => boolean): Promise<void> {
  for (const name of (await namesIn(folder)).filter(isLeftover))
    await rm(join(folder, name), { recursive: true }).catch((error: Error) => console.warn(error.message));
}

/** Removes the half-written files of a crash. None of them was ever reported as saved. */
export async function sweepLeftovers(root: string, campaign: string): Promise<void> {
  const backups = (await namesIn(join(root, campaign, 'backups'))).map((id) => join('backups', id));
  await Promise.all([
    // The library may be a folder that holds other things too.
    sweep(
      root,
      (name) =>
        name.startsWith(STAGING_PREFIX) || (/^(last-open|display)\./.test(name) && TEMPORARY_FILE.test(name)),
    ),
    ...['', 'battles', 'images', 'replaced', ...backups].map((folder) =>
      sweep(join(root, campaign, folder), (name) => TEMPORARY_FILE.test(name)),
    ),
  ]);
}
