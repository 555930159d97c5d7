import { readFile } from 'node:fs/promises';
import type { GameRef } from '../../src-core/formats/game-ref';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { type BackupTrouble, CAMPAIGN_ID } from '../../src-core/host/host';
import { hasBackup, keepCopy, writeBackup } from './backups';
import { readableJsonNames } from './disk';
import { inPlainWords } from './disk-errors';
import { readGameHead } from './game-head';
import { backupsFolder, battlesFolder, gamePath } from './paths';

const BACKUP_INTERVAL_MS = 30_000;

/** Decides when one game is backed up. A failure is noted in `trouble`, and never stops a save. */
export class BackupKeeper {
  trouble: BackupTrouble;
  /** From memory, because the file itself may be damaged by the time that this is wanted. */
  private waiting: { bytes: Buffer; savedAt: Date } | null = null;
  private backedUpAtMs = -Infinity;

  constructor(
    private readonly root: string,
    private readonly ref: GameRef,
  ) {}

  async noteSaved(bytes: Buffer, savedAt: Date, isResult: boolean): Promise<void> {
    this.waiting = { bytes, savedAt };
    const isDue = Math.abs(savedAt.getTime() - this.backedUpAtMs) >= BACKUP_INTERVAL_MS;
    if (!isDue && !isResult && !this.trouble) return;
    await this.catchUp();
    this.backedUpAtMs = savedAt.getTime();
  }

  /** For a file that came from elsewhere, or whose last backup a crash forestalled. */
  async noteFound(savedAt: Date): Promise<void> {
    if (await hasBackup(this.root, this.ref, savedAt)) return;
    await this.attempt(async () => {
      this.waiting = { bytes: await readFile(gamePath(this.root, this.ref)), savedAt };
    });
    await this.catchUp();
  }

  keepBeforeDeletion(now: Date): Promise<void> {
    return this.attempt(() => keepCopy(this.root, this.ref, 'before-deletion', now));
  }

  async catchUp(): Promise<void> {
    const { waiting } = this;
    if (!waiting) return;
    await this.attempt(async () => {
      await writeBackup(this.root, this.ref, waiting.savedAt, waiting.bytes);
      this.waiting = null;
      this.trouble = undefined;
    });
  }

  private async attempt(job: () => Promise<unknown>): Promise<void> {
    await job().catch((error: Error) => {
      const subject = `The path ${backupsFolder(this.root, this.ref)}`;
      this.trouble = { backupProblem: inPlainWords(error, subject).message };
    });
  }
}

/** For a campaign that has just arrived, with all its games. */
export async function backUpCampaign(
  root: string,
  campaign: string,
  games: readonly AnyGame[],
): Promise<void> {
  for (const id of [CAMPAIGN_ID, ...(await readableJsonNames(battlesFolder(root, campaign)))]) {
    const ref = { campaign, id };
    const head = await readGameHead(gamePath(root, ref), games).catch(() => null);
    if (head) await new BackupKeeper(root, ref).noteFound(new Date(head.savedAt));
  }
}
