import { readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { BackupKind } from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import { exists, ifMissing, makeFolder, readableJsonNames, writeSafely } from './disk';
import { asideFolder, backupsFolder, gamePath, jsonPath, timeName } from './paths';

const KEPT = { recent: 10, hours: 24, days: 30 };
const DAY_PREFIX_LENGTH = 'YYYY-MM-DD'.length;
const HOUR_PREFIX_LENGTH = 'YYYY-MM-DDTHH'.length;
const TIME_NAME = /^\d{4}-\d\d-\d\dT[\d.-]+Z$/;
const LASTING_KINDS = ['before-deletion', 'replaced'] as const;

type LastingKind = (typeof LASTING_KINDS)[number];

export interface BackupFile {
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
  const names = await readableJsonNames(folder);
  return names.filter((name) => name.startsWith(prefix) && TIME_NAME.test(name.slice(prefix.length)));
}

function lastingPlace(root: string, ref: GameRef, kind: LastingKind): { folder: string; prefix: string } {
  return kind === 'replaced'
    ? { folder: asideFolder(root, ref.campaign, 'replaced'), prefix: `${ref.id}-` }
    : { folder: backupsFolder(root, ref), prefix: `${kind}-` };
}

async function writeCopy(folder: string, name: string, bytes: Buffer): Promise<void> {
  await makeFolder(dirname(folder));
  await writeSafely(jsonPath(folder, name), bytes);
}

export function hasBackup(root: string, ref: GameRef, savedAt: Date): Promise<boolean> {
  return exists(jsonPath(backupsFolder(root, ref), timeName(savedAt))).catch(() => false);
}

export async function hasBackupAfter(root: string, ref: GameRef, time: Date): Promise<boolean> {
  return (await timeNames(backupsFolder(root, ref))).some((name) => name > timeName(time));
}

export async function writeBackup(root: string, ref: GameRef, savedAt: Date, bytes: Buffer): Promise<void> {
  const folder = backupsFolder(root, ref);
  const newest = timeName(savedAt);
  await writeCopy(folder, newest, bytes);
  // Where the clock has been set back, the later-dated ones would push out each new backup at once.
  const names = (await timeNames(folder)).filter((name) => name <= newest);
  const kept = reasonsToKeep(names);
  // One that another program is holding goes the next time.
  await Promise.allSettled(names.filter((name) => !kept.has(name)).map((name) => rm(jsonPath(folder, name))));
}

/** Writes a version of a game where it is never thinned out. Answers with the copy's name. */
export async function keepForGood(
  root: string,
  ref: GameRef,
  kind: LastingKind,
  time: Date,
  bytes: Buffer,
): Promise<string> {
  const { folder, prefix } = lastingPlace(root, ref, kind);
  for (let timeMs = time.getTime(); ; timeMs++) {
    const name = `${prefix}${timeName(new Date(timeMs))}`;
    if (await exists(jsonPath(folder, name))) continue;
    await writeCopy(folder, name, bytes);
    return name;
  }
}

/** Keeps the game as it is on disk, sound or not. Null where there is no file. */
export async function keepCopy(
  root: string,
  ref: GameRef,
  kind: LastingKind,
  time: Date,
): Promise<string | null> {
  const bytes = await readFile(gamePath(root, ref)).catch(ifMissing(null));
  return bytes && keepForGood(root, ref, kind, time, bytes);
}

/** The timed backups and then each lasting kind, all newest first. */
export async function backupFiles(root: string, ref: GameRef): Promise<BackupFile[]> {
  const timedFolder = backupsFolder(root, ref);
  const timed = await timeNames(timedFolder);
  const reasons = reasonsToKeep(timed);
  const files = timed
    .reverse()
    .map((name) => ({ name, kind: reasons.get(name) ?? 'recent', path: jsonPath(timedFolder, name) }));
  for (const kind of LASTING_KINDS) {
    const { folder, prefix } = lastingPlace(root, ref, kind);
    for (const name of (await timeNames(folder, prefix)).reverse())
      files.push({ name, kind, path: jsonPath(folder, name) });
  }
  return files;
}
