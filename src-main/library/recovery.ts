import type { GameRef } from '../../src-core/formats/game-ref';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { saveOrderMs } from '../../src-core/formats/saved-game';
import type { Backup } from '../../src-core/host/host';
import { backupContents } from './backup-contents';
import { type BackupFile, backupFiles } from './backups';
import { conflictedFiles } from './conflicted-copies';
import { readSavedGame } from './disk';
import { type GameHead, readGameHead } from './game-head';

interface Copy extends BackupFile {
  head: GameHead;
}

/** Every file that a game can be restored from. */
export async function copyFiles(
  root: string,
  ref: GameRef,
  games: readonly AnyGame[],
): Promise<BackupFile[]> {
  return [...(await backupFiles(root, ref)), ...(await conflictedFiles(root, ref, games))];
}

/** Only heads are read, so a long game lists as fast as a short one. Restoring checks the rest. */
export async function readCopies(files: readonly BackupFile[], games: readonly AnyGame[]): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const file of files) {
    const head = await readGameHead(file.path, games, { wantsStep: true }).catch(() => null);
    if (head) copies.push({ ...file, head });
  }
  return copies;
}

export function asBackup({ name, kind, head }: Copy, games: readonly AnyGame[]): Backup {
  return { name, kind, ...backupContents(head, games) };
}

export async function asBackups(files: readonly BackupFile[], games: readonly AnyGame[]): Promise<Backup[]> {
  return (await readCopies(files, games)).map((copy) => asBackup(copy, games));
}

/** The one saved last, of any kind, that loads whole. */
export async function latestSoundCopy(
  root: string,
  ref: GameRef,
  games: readonly AnyGame[],
): Promise<Copy | null> {
  const copies = await readCopies(await copyFiles(root, ref, games), games);
  for (const copy of copies.sort((first, second) => saveOrderMs(second.head) - saveOrderMs(first.head))) {
    if (await readSavedGame(copy.path, games).catch(() => null)) return copy;
  }
  return null;
}
