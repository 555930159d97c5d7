import { randomUUID } from 'node:crypto';
import type { HistoryEntry } from '../../src-core/engine/history';
import { checkSize, limits } from '../../src-core/formats/limits';
import { FileError } from '../../src-core/formats/parse-file';
import {
  checkCursor,
  entryLine,
  parseState,
  type SavedGame,
  type SavedGameHeader,
  savedGameFrame,
} from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/games';
import type { GameRef, SaveDelta } from '../../src-core/host/host';
import { BACKUP_INTERVAL_MS, writeBackup } from './backups';
import { backupsFolder, gamePath, writeSafely } from './disk';

function encodedLines(entries: readonly HistoryEntry[], firstIndex: number): Buffer[] {
  return entries.map((entry, offset) => Buffer.from(entryLine(entry, firstIndex + offset)));
}

/** Writes one open game. It holds the history, so a step sends only what is new. */
export class GameWriter {
  readonly lease = randomUUID();
  private readonly identity: Pick<SavedGameHeader, 'id' | 'game' | 'createdAt'>;
  private entryLines: Buffer[];
  private backedUpAtMs = -Infinity;

  constructor(
    private readonly root: string,
    private readonly ref: GameRef,
    private readonly game: AnyGame,
    { createdAt, entries }: Pick<SavedGame, 'createdAt' | 'entries'>,
  ) {
    this.identity = { id: ref.id, game: game.id, createdAt };
    this.entryLines = encodedLines(entries, 0);
  }

  /** Refuses to write what could not be opened again. */
  async save({ state, keptEntries, newEntries, cursor }: SaveDelta, now: Date): Promise<void> {
    const path = gamePath(this.root, this.ref);
    if (keptEntries > this.entryLines.length)
      throw new FileError(`${path} would be left with steps missing.`);
    const entryLines = [...this.entryLines.slice(0, keptEntries), ...encodedLines(newEntries, keptEntries)];
    checkCursor(path, cursor, entryLines.length);
    parseState(path, this.game, state);
    const { head, tail } = savedGameFrame({ ...this.identity, savedAt: now.toISOString(), cursor }, state);
    const bytes = Buffer.concat([Buffer.from(head), ...entryLines, Buffer.from(tail)]);
    checkSize(path, bytes.length, limits.savedGameBytes);
    await writeSafely(path, bytes);
    this.entryLines = entryLines;
    await this.backUpIfDue(bytes, now);
  }

  private async backUpIfDue(bytes: Buffer, now: Date): Promise<void> {
    if (Math.abs(now.getTime() - this.backedUpAtMs) < BACKUP_INTERVAL_MS) return;
    try {
      await writeBackup(backupsFolder(this.root, this.ref), now, bytes);
      this.backedUpAtMs = now.getTime();
    } catch (error) {
      // The step itself is safe, and the next one tries the backup again.
      console.warn(`No backup was made: ${(error as Error).message}`);
    }
  }
}
