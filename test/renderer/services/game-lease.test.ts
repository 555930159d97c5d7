import { describe, expect, it, vi } from 'vitest';
import { HostError } from '../../../src-core/host/transport';
import { GameLease } from '../../../src-renderer/services/game-lease';

function losing(times: number) {
  let lost = 0;
  const host = {
    saveGame: vi.fn(async ({ lease }) => {
      if (lost++ < times) throw new HostError('Opened elsewhere.', 'reclaim');
      return lease;
    }),
    reclaimGame: async () => ({ outcome: 'same', lease: `lease ${lost + 1}` }),
  };
  return new GameLease(host, {}, 'skedaddle', 'lease 1').save({}, {});
}

describe('a lease that another tab takes', () => {
  it('is taken back again when it is lost between the reclaim and the save', async () => {
    expect(await losing(2)).toBe('lease 3');
  });

  it('is not fought over for ever', async () => {
    await expect(losing(Infinity)).rejects.toThrow('Opened elsewhere.');
  });
});
