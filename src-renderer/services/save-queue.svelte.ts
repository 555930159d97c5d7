import type { HistoryEntry, Timeline } from '../../src-core/engine/history';
import type { GameVersion, SaveDelta } from '../../src-core/host/host';
import { HostError } from '../../src-core/host/transport';

/** The file holds another version of the game. After `overrule`, the next save sets that one aside. */
export class SaveConflict extends Error {
  constructor(
    readonly onDisk: GameVersion,
    readonly overrule: () => void,
  ) {
    super('Another tab or computer has saved a different version. Choose which to keep.');
  }
}

interface SaveFailure {
  kind: 'failed';
  message: string;
  /** Trying again is not enough. */
  needsPlayer?: true;
  conflict?: SaveConflict;
}

export type SaveStatus = { kind: 'saved' } | { kind: 'saving' } | SaveFailure;
export type SendDelta = (delta: SaveDelta, lastSaved: Timeline<unknown>) => Promise<unknown>;

const RETRY_AFTER_MS = 2000;

function deltaFrom(
  savedEntries: readonly HistoryEntry[],
  { state, entries, cursor }: Timeline<unknown>,
): SaveDelta {
  // History changes only at its end, so the shared part is found by walking back.
  let keptEntries = Math.min(savedEntries.length, entries.length);
  while (keptEntries > 0 && savedEntries[keptEntries - 1] !== entries[keptEntries - 1]) keptEntries--;
  return { state, keptEntries, newEntries: entries.slice(keptEntries), cursor };
}

function failureOf(error: Error): SaveFailure {
  const failure: SaveFailure = { kind: 'failed', message: error.message };
  if (error instanceof SaveConflict) return { ...failure, needsPlayer: true, conflict: error };
  return error instanceof HostError && error.remedy === 'player'
    ? { ...failure, needsPlayer: true }
    : failure;
}

/** Keeps the disk up with a timeline: one write at a time, each carrying every step made since the last. */
export class SaveQueue {
  status = $state.raw<SaveStatus>({ kind: 'saved' });
  private latest: Timeline<unknown>;
  private writing: Promise<void> | null = null;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private saved: Timeline<unknown>,
    private readonly send: SendDelta,
  ) {
    this.latest = saved;
  }

  save(timeline: Timeline<unknown>): void {
    this.latest = timeline;
    void this.flush();
  }

  /** Tries now, and resolves once all is saved or a write has failed. */
  async flush(): Promise<void> {
    if (this.latest !== this.saved) this.writing ??= this.catchUp();
    await this.writing;
  }

  private async catchUp(): Promise<void> {
    clearTimeout(this.retryTimer);
    // A warning stays up until a write succeeds.
    if (this.status.kind === 'saved') this.status = { kind: 'saving' };
    try {
      while (this.latest !== this.saved) {
        const timeline = this.latest;
        await this.send(deltaFrom(this.saved.entries, timeline), this.saved);
        this.saved = timeline;
      }
      this.status = { kind: 'saved' };
    } catch (error) {
      this.status = failureOf(error as Error);
      if (!this.status.conflict) this.retryTimer = setTimeout(() => void this.flush(), RETRY_AFTER_MS);
    }
    this.writing = null;
  }
}
