import type { Timeline } from '../../src-core/engine/history';
import type { GameRef } from '../../src-core/formats/game-ref';
import type { BackupTrouble, Host, SaveDelta } from '../../src-core/host/host';
import { HostError } from '../../src-core/host/transport';
import { SaveConflict } from './save-queue.svelte';

/** A page's right to save one game. Once lost, it is taken back without asking, unless that would overwrite something. */
export class GameLease {
  private mayOverrule = false;

  constructor(
    private readonly host: Host,
    private readonly ref: GameRef,
    private readonly gameId: string,
    private lease: string,
  ) {}

  async save(delta: SaveDelta, lastSaved: Timeline<unknown>): Promise<BackupTrouble> {
    const { host, ref, gameId, mayOverrule: overrule } = this;
    this.mayOverrule = false;
    try {
      return await host.saveGame({ ref, lease: this.lease, delta });
    } catch (error) {
      if (!(error instanceof HostError && error.remedy === 'reclaim')) throw error;
    }
    const result = await host.reclaimGame({ ref, gameId, ...lastSaved, overrule });
    if (result.outcome === 'differs') throw new SaveConflict(result.onDisk, () => (this.mayOverrule = true));
    this.lease = result.lease;
    return host.saveGame({ ref, lease: this.lease, delta });
  }
}
