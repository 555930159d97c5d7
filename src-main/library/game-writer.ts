import { randomUUID } from 'node:crypto';
import type { GameState } from '../../src-core/engine/game';
import { entryLabel, type HistoryEntry } from '../../src-core/engine/history';
import type { Phrase } from '../../src-core/geometry/phrase';
import { checkSize, limits } from '../../src-core/reading/limits';
import { FileError } from '../../src-core/reading/parse-file';
import {
  checkCursor,
  entryLine,
  parseState,
  type SavedGame,
  type SavedGameHeader,
  savedGameFrame,
} from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import type { SaveDelta } from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import { warbandsOf } from './backup-contents';
import { BACKUP_INTERVAL_MS, keepCopy, writeBackup } from './backups';
import { fileStamp, writeSafely } from './disk';
import { gamePath } from './paths';

function encodedLines(entries: readonly HistoryEntry[], firstIndex: number): Buffer[] {
  return entries.map((entry, offset) => Buffer.from(entryLine(entry, firstIndex + offset)));
}

/** Writes one open game. It holds the history, so a step sends only what is new. */
export class GameWriter {
  readonly lease = randomUUID();
  private readonly identity: Pick<SavedGameHeader, 'id' | 'game' | 'createdAt'>;
  private entryLines: Buffer[];
  private labels: Phrase[];
  private warbandIds: string[];
  private backedUpAtMs = -Infinity;

  constructor(
    private readonly root: string,
    private readonly ref: GameRef,
    private readonly game: AnyGame,
    { createdAt, entries, state }: Pick<SavedGame, 'createdAt' | 'entries' | 'state'>,
    private lastStamp: string | null,
  ) {
    this.identity = { id: ref.id, game: game.id, createdAt };
    this.entryLines = encodedLines(entries, 0);
    this.labels = entries.map(entryLabel);
    this.warbandIds = warbandsOf(game.id, state).map(({ id }) => id);
  }

  /** Refuses to write what could not be opened again. */
  async save({ state, keptEntries, newEntries, cursor }: SaveDelta, now: Date): Promise<void> {
    const path = gamePath(this.root, this.ref);
    if (keptEntries > this.entryLines.length)
      throw new FileError(`${path} would be left with steps missing.`);
    const entryLines = [...this.entryLines.slice(0, keptEntries), ...encodedLines(newEntries, keptEntries)];
    checkCursor(path, cursor, entryLines.length);
    const checkedState = parseState(path, this.game, state);
    const labels = [...this.labels.slice(0, keptEntries), ...newEntries.map(entryLabel)];
    const header = {
      ...this.identity,
      savedAt: now.toISOString(),
      cursor,
      lastStep: labels[cursor - 1] ?? null,
    };
    const { head, tail } = savedGameFrame(header, state);
    const bytes = Buffer.concat([Buffer.from(head), ...entryLines, Buffer.from(tail)]);
    checkSize(path, bytes.length, limits.savedGameBytes);
    await this.keepWhatWouldBeLost(path, checkedState, now);
    await writeSafely(path, bytes);
    this.entryLines = entryLines;
    this.labels = labels;
    this.lastStamp = await fileStamp(path);
    await this.backUpIfDue(bytes, now);
  }

  private async keepWhatWouldBeLost(path: string, next: GameState, now: Date): Promise<void> {
    const stamp = await fileStamp(path);
    const nextIds = warbandsOf(this.game.id, next).map(({ id }) => id);
    // No lock reaches an editor, or another computer that shares the folder.
    if (stamp !== this.lastStamp) await keepCopy(this.root, this.ref, 'replaced', now);
    else if (this.warbandIds.some((id) => !nextIds.includes(id)))
      await keepCopy(this.root, this.ref, 'before-deletion', now);
    this.lastStamp = stamp;
    this.warbandIds = nextIds;
  }

  private async backUpIfDue(bytes: Buffer, now: Date): Promise<void> {
    if (Math.abs(now.getTime() - this.backedUpAtMs) < BACKUP_INTERVAL_MS) return;
    try {
      await writeBackup(this.root, this.ref, now, bytes);
      this.backedUpAtMs = now.getTime();
    } catch (error) {
      // The step itself is safe, and the next one tries the backup again.
      console.warn(`No backup was made: ${(error as Error).message}`);
    }
  }
}
