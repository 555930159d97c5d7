import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { gameOf } from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/games';
import type { Backup } from '../../src-core/host/host';
import { jsonNames, readSavedGame, timeName, writeSafely } from './disk';

export const BACKUP_INTERVAL_MS = 30_000;
const KEPT = { recent: 10, hours: 24, days: 30 };
const DAY_PREFIX_LENGTH = 'YYYY-MM-DD'.length;
const HOUR_PREFIX_LENGTH = 'YYYY-MM-DDTHH'.length;

function firstOfEachPeriod(names: readonly string[], prefixLength: number): string[] {
  return names.filter((name, index) => !names[index - 1]?.startsWith(name.slice(0, prefixLength)));
}

/** Hours and days count only where there was play, so a game left for months keeps its backups. */
function backupsToKeep(oldestFirst: readonly string[]): Set<string> {
  return new Set([
    ...oldestFirst.slice(-KEPT.recent),
    ...firstOfEachPeriod(oldestFirst, HOUR_PREFIX_LENGTH).slice(-KEPT.hours),
    ...firstOfEachPeriod(oldestFirst, DAY_PREFIX_LENGTH).slice(-KEPT.days),
  ]);
}

export function backupPath(folder: string, name: string): string {
  return join(folder, `${name}.json`);
}

export async function writeBackup(folder: string, time: Date, bytes: Buffer): Promise<void> {
  await writeSafely(backupPath(folder, timeName(time)), bytes);
  const names = (await jsonNames(folder)).filter((name) => /^\d{4}-[\d-]+T[\d.-]+Z$/.test(name));
  const kept = backupsToKeep(names);
  await Promise.all(names.filter((name) => !kept.has(name)).map((name) => rm(backupPath(folder, name))));
}

/** Newest first. Each has just been read, so every one that is offered loads. */
export async function soundBackups(
  folder: string,
  games: readonly AnyGame[],
  most = Infinity,
): Promise<Backup[]> {
  const backups: Backup[] = [];
  for (const name of (await jsonNames(folder)).reverse()) {
    if (backups.length === most) break;
    const saved = await readSavedGame(backupPath(folder, name), games).catch(() => null);
    if (!saved) continue;
    const summary = gameOf(name, saved.game, games).summarize(saved.state);
    backups.push({ name, savedAt: saved.savedAt, summary });
  }
  return backups;
}
