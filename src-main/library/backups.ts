import { readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { AnyGame } from '../../src-core/formats/savable-games';
import type { Backup, BackupKind } from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import { backupContents } from './backup-contents';
import { exists, ifMissing, jsonNames, makeFolder, writeSafely } from './disk';
import { backupsFolder, gamePath, timeName } from './paths';
import { readGameHead, readWholeGame } from './game-head';

export const BACKUP_INTERVAL_MS = 30_000;
const KEPT = { recent: 10, hours: 24, days: 30 };
const DAY_PREFIX_LENGTH = 'YYYY-MM-DD'.length;
const HOUR_PREFIX_LENGTH = 'YYYY-MM-DDTHH'.length;
const TIME_NAME = /^\d{4}-\d\d-\d\dT[\d.-]+Z$/;
const LASTING_KINDS = ['before-deletion', 'replaced'] as const;

type LastingKind = (typeof LASTING_KINDS)[number];

interface BackupFile {
  name: string;
  kind: BackupKind;
  path: string;
}

function firstOfEachPeriod(names: readonly string[], prefixLength: number): string[] {
  return names.filter((name, index) => !names[index - 1]?.startsWith(name.slice(0, prefixLength)));
}

/** Hours and days count only where there was play, so a game left for months keeps its backups. */
function reasonsToKeep(oldestFirst: readonly string[]): Map<string, BackupKind> {
  const reasons = new Map<string, BackupKind>();
  for (const name of firstOfEachPeriod(oldestFirst, HOUR_PREFIX_LENGTH).slice(-KEPT.hours))
    reasons.set(name, 'hourly');
  for (const name of firstOfEachPeriod(oldestFirst, DAY_PREFIX_LENGTH).slice(-KEPT.days))
    reasons.set(name, 'daily');
  for (const name of oldestFirst.slice(-KEPT.recent)) reasons.set(name, 'recent');
  return reasons;
}

async function timeNames(folder: string, prefix = ''): Promise<string[]> {
  const names = await jsonNames(folder);
  return names.filter((name) => name.startsWith(prefix) && TIME_NAME.test(name.slice(prefix.length)));
}

function lastingPlace(root: string, ref: GameRef, kind: LastingKind): { folder: string; prefix: string } {
  return kind === 'replaced'
    ? { folder: join(root, ref.campaign, 'replaced'), prefix: `${ref.id}-` }
    : { folder: backupsFolder(root, ref), prefix: `${kind}-` };
}

function pathIn(folder: string, name: string): string {
  return join(folder, `${name}.json`);
}

async function writeCopy(folder: string, name: string, bytes: Buffer): Promise<void> {
  await makeFolder(dirname(folder));
  await writeSafely(pathIn(folder, name), bytes);
}

export async function writeBackup(root: string, ref: GameRef, time: Date, bytes: Buffer): Promise<void> {
  const folder = backupsFolder(root, ref);
  const newest = timeName(time);
  await writeCopy(folder, newest, bytes);
  // Where the clock has been set back, the later-dated ones would push out each new backup at once.
  const names = (await timeNames(folder)).filter((name) => name <= newest);
  const kept = reasonsToKeep(names);
  await Promise.all(names.filter((name) => !kept.has(name)).map((name) => rm(pathIn(folder, name))));
}

/** Copies the game as it is on disk, sound or not, to where it is never thinned out. Answers with the copy's name. */
export async function keepCopy(
  root: string,
  ref: GameRef,
  kind: LastingKind,
  time: Date,
): Promise<string | null> {
  const bytes = await readFile(gamePath(root, ref)).catch(ifMissing(null));
  if (!bytes) return null;
  const { folder, prefix } = lastingPlace(root, ref, kind);
  for (let timeMs = time.getTime(); ; timeMs++) {
    const name = `${prefix}${timeName(new Date(timeMs))}`;
    if (await exists(pathIn(folder, name))) continue;
    await writeCopy(folder, name, bytes);
    return name;
  }
}

/** The timed backups and then each lasting kind, all newest first. */
export async function backupFiles(root: string, ref: GameRef): Promise<BackupFile[]> {
  const timedFolder = backupsFolder(root, ref);
  const timed = await timeNames(timedFolder);
  const reasons = reasonsToKeep(timed);
  const files = timed
    .reverse()
    .map((name) => ({ name, kind: reasons.get(name) ?? 'recent', path: pathIn(timedFolder, name) }));
  for (const kind of LASTING_KINDS) {
    const { folder, prefix } = lastingPlace(root, ref, kind);
    for (const name of (await timeNames(folder, prefix)).reverse())
      files.push({ name, kind, path: pathIn(folder, name) });
  }
  return files;
}

/** Only heads are read, so a long game lists as fast as a short one. Restoring checks the rest. */
export async function listedBackups(
  root: string,
  ref: GameRef,
  games: readonly AnyGame[],
): Promise<Backup[]> {
  const backups: Backup[] = [];
  for (const { name, kind, path } of await backupFiles(root, ref)) {
    const head = await readGameHead(path, games, { withLastStep: true }).catch(() => null);
    if (head) backups.push({ name, kind, ...backupContents(head, games) });
  }
  return backups;
}

/** The first that loads whole, to offer in place of a damaged game. */
export async function soundBackup(
  root: string,
  ref: GameRef,
  games: readonly AnyGame[],
): Promise<Backup | null> {
  for (const { name, kind, path } of await backupFiles(root, ref)) {
    const saved = await readWholeGame(path, games).catch(() => null);
    if (saved) return { name, kind, ...backupContents(saved, games) };
  }
  return null;
}
