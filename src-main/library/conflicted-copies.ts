import { readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { GameRef } from '../../src-core/formats/game-ref';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { type BackupFile, keepForGood } from './backups';
import { readableJsonNames } from './disk';
import { readGameHead } from './game-head';
import { gamePath, jsonPath } from './paths';

/**
 * Each sync tool adds its own words, in the user's language: "x (Ann's conflicted copy …)" from Dropbox, "x-LAPTOP"
 * from OneDrive, "x.sync-conflict-…" from Syncthing and "x 2" from iCloud. So any addition counts.
 */
export function isCopyName(name: string, savedAsId: string): boolean {
  return name.startsWith(savedAsId) && /^[ .(_-]/.test(name.slice(savedAsId.length));
}

/** The files beside a game that were saved as that game. One that has since been played on is a game of its own. */
export async function conflictedFiles(
  root: string,
  ref: GameRef,
  games: readonly AnyGame[],
): Promise<BackupFile[]> {
  const folder = dirname(gamePath(root, ref));
  const files: BackupFile[] = [];
  for (const name of (await readableJsonNames(folder)).filter((other) => isCopyName(other, ref.id))) {
    const path = jsonPath(folder, name);
    const head = await readGameHead(path, games).catch(() => null);
    if (head?.id === ref.id) files.push({ name, kind: 'conflicted', path });
  }
  return files;
}

/** Turns a conflicted copy into a backup, so that it is not asked about again. */
export async function setCopyAside(
  root: string,
  ref: GameRef,
  name: string,
  games: readonly AnyGame[],
  now: Date,
): Promise<void> {
  const copy = (await conflictedFiles(root, ref, games)).find((file) => file.name === name);
  if (!copy) return;
  await keepForGood(root, ref, 'replaced', now, await readFile(copy.path));
  await rm(copy.path);
}
