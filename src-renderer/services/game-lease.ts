import type { Timeline } from '../../src-core/engine/history';
import type { GameRef } from '../../src-core/formats/game-ref';
import type { BackupTrouble, Host, SaveDelta } from '../../src-core/host/host';
import { HostError } from '../../src-core/host/transport';
import { SaveConflict } from './save-queue.svelte';

/** A tab that is just opening can take the lease between a reclaim and its save. */
const MOST_RECLAIMS = 3;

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
    for (let reclaims = 0; ; reclaims++) {
      try {
        return await host.saveGame({ ref, lease: this.lease, delta });
      } catch (error) {
        const isLost = error instanceof HostError && error.remedy === 'reclaim';
        if (!isLost || reclaims === MOST_RECLAIMS) throw error;
      }
      const result = await host.reclaimGame({
        ref,
        gameId,
        ...lastSaved,
        overrule: overrule && reclaims === 0,
      });
      if (result.outcome === 'differs')
        throw new SaveConflict(result.onDisk, () => (this.mayOverrule = true));
      this.lease = result.lease;
    }
  }
}
