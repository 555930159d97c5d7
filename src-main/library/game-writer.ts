import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { GameState } from '../../src-core/engine/game';
import type { Timeline } from '../../src-core/engine/history';
import { FileError } from '../../src-core/reading/parse-file';
import { type SavedGame, saveOrderMs } from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { TooNewError } from '../../src-core/formats/versions';
import type { SaveDelta } from '../../src-core/host/host';
import { HostError } from '../../src-core/host/transport';
import type { GameRef } from '../../src-core/formats/game-ref';
import { warbandsOf } from './backup-contents';
import { BackupKeeper } from './backup-keeper';
import { backupFiles, hasBackupAfter, keepCopy, keepForGood } from './backups';
import { fileStamp, readSavedGame, writeSafely } from './disk';
import { type EncodedGame, encodeSave, encodeSteps } from './game-bytes';
import { gamePath } from './paths';
import { readCopies } from './recovery';

/** Writes one open game. It holds the history, so a step sends only what is new. */
export class GameWriter {
  readonly lease = randomUUID();
  readonly backups: BackupKeeper;
  private readonly path: string;
  private held: EncodedGame;
  private createdAt: string | undefined;
  private lastOrderMs = -Infinity;
  private hasSaved = false;
  private lastStamp: string | null = null;

  constructor(
    private readonly root: string,
    private readonly ref: GameRef,
    private readonly game: AnyGame,
    { state, entries, cursor }: Timeline<GameState>,
  ) {
    this.path = gamePath(root, ref);
    this.backups = new BackupKeeper(root, ref);
    this.held = { state, cursor, steps: encodeSteps(entries) };
  }

  /** Takes this file for the one that the next save may replace. */
  succeed(saved: SavedGame, stamp: string | null): void {
    this.createdAt = saved.createdAt;
    this.lastOrderMs = Math.max(this.lastOrderMs, saveOrderMs(saved));
    this.lastStamp = stamp;
  }

  /**
   * Answers with any other version of the game that is now on disk: no lock reaches an editor, or another computer
   * that shares the folder. A damaged file leaves nothing to choose, so it is only copied aside, as is an overruled one.
   */
  async findRival(now: Date, overrule = false): Promise<SavedGame | null> {
    const stamp = await fileStamp(this.path);
    if (stamp === null || stamp === this.lastStamp) return null;
    const onDisk = await this.readUnlessDamaged();
    const isSame = onDisk !== null && this.holds(onDisk);
    if (onDisk && !isSame && !overrule) return onDisk;
    if (!isSame) await keepCopy(this.root, this.ref, 'replaced', now);
    if (onDisk) this.succeed(onDisk, stamp);
    else this.lastStamp = stamp;
    return null;
  }

  async save(delta: SaveDelta, now: Date): Promise<void> {
    if (await this.findRival(now))
      throw new HostError('Another program has saved a different version of this game.', 'reclaim');
    const { next, bytes, orderMs } = await this.encode(delta, now);
    if (this.losesWarband(next.state)) await this.backups.keepBeforeDeletion(now);
    await writeSafely(this.path, bytes);
    const isResult =
      this.game.summarize(next.state).finished && !this.game.summarize(this.held.state).finished;
    this.held = next;
    this.lastOrderMs = orderMs;
    this.hasSaved = true;
    this.lastStamp = await fileStamp(this.path);
    await this.backups.noteSaved(bytes, now, isResult);
  }

  /** Writes what it holds as a backup, and leaves the game's own file alone. */
  async setAside(now: Date): Promise<void> {
    const { state, cursor, steps } = this.held;
    const { bytes } = await this.encode({ state, cursor, keptEntries: steps.length, newEntries: [] }, now);
    await keepForGood(this.root, this.ref, 'replaced', now, bytes);
  }

  private async encode(
    delta: SaveDelta,
    now: Date,
  ): Promise<{ next: EncodedGame; bytes: Buffer; orderMs: number }> {
    const orderMs = Math.max(now.getTime(), (await this.latestOrderMs(now)) + 1);
    const savedAt = now.toISOString();
    const header = {
      id: this.ref.id,
      game: this.game.id,
      createdAt: (this.createdAt ??= savedAt),
      savedAt,
      orderMs: orderMs > now.getTime() ? orderMs : undefined,
    };
    return { ...encodeSave(this.path, this.game, header, this.held.steps, delta), orderMs };
  }

  /** A restored game is older than its other backups, which matters only while the clock is behind them. */
  private async latestOrderMs(now: Date): Promise<number> {
    if (this.hasSaved || !(await hasBackupAfter(this.root, this.ref, now))) return this.lastOrderMs;
    const copies = await readCopies(await backupFiles(this.root, this.ref), [this.game]);
    return Math.max(this.lastOrderMs, ...copies.map(({ head }) => saveOrderMs(head)));
  }

  private readUnlessDamaged(): Promise<SavedGame | null> {
    return readSavedGame(this.path, [this.game]).catch((error: unknown) => {
      if (error instanceof TooNewError) throw new HostError(error.message, 'player');
      if (error instanceof FileError) return null;
      throw error;
    });
  }

  private holds({ state, entries, cursor }: SavedGame): boolean {
    return (
      cursor === this.held.cursor &&
      entries.length === this.held.steps.length &&
      isDeepStrictEqual(JSON.parse(JSON.stringify(this.held.state)), JSON.parse(JSON.stringify(state)))
    );
  }

  private losesWarband(next: GameState): boolean {
    const nextIds = warbandsOf(this.game.id, next).map(({ id }) => id);
    return warbandsOf(this.game.id, this.held.state).some(({ id }) => !nextIds.includes(id));
  }
}
