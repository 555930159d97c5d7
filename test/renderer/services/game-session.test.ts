import { afterEach, describe, expect, it, vi } from 'vitest';
import { beginTimeline } from '../../../src-core/engine/history';
import { GameSession } from '../../../src-renderer/services/game-session.svelte';
import { toy, toyGame } from '../../core/engine/toy-game';

function sessionOf(state = toy(), send = async () => {}) {
  return new GameSession(toyGame, beginTimeline(state), send);
}

afterEach(() => vi.useRealTimers());

describe('a session', () => {
  it('carries one command through Allow anyway and two typed rolls', () => {
    const session = sessionOf(toy(100));
    const ondone = vi.fn();
    session.run({ type: 'throw' }, { typeDice: true, ondone });
    expect(session.refusal).toEqual({ reason: 'The game is over.', waivable: true });
    session.allowAnyway();
    session.supplyFaces([1, 2]);
    expect(session.pendingRoll.request.purpose).toBe('Bonus');
    expect(ondone).not.toHaveBeenCalled();
    session.supplyFaces([11]);
    expect([session.state.score, session.undoLabel, session.pendingRoll, session.refusal]).toEqual([
      114,
      'Throw',
      null,
      null,
    ]);
    expect(ondone).toHaveBeenCalledOnce();
  });

  it('rolls the rest when asked', () => {
    const session = sessionOf(toy(0, 'real'));
    session.run({ type: 'throw' });
    session.supplyFaces([6, 5]);
    session.rollForMe();
    expect(session.timeline.entries[0].events).toMatchObject([{ faces: [6, 5] }, { sides: 12 }]);
  });

  it.each(['dismiss', 'undo', 'redo'])('forgets a half-typed roll on %s', (wayOut) => {
    const session = sessionOf(toy(0, 'real'));
    session.run({ type: 'throw' });
    session[wayOut]();
    session.supplyFaces([1, 2, 3]);
    expect([session.state.score, session.pendingRoll]).toEqual([0, null]);
  });

  it('keeps what can be redone when a command does nothing', () => {
    const session = sessionOf();
    session.run({ type: 'add', points: 2 });
    session.undo();
    session.run({ type: 'add', points: 0 });
    expect([session.undoLabel, session.redoLabel]).toEqual([null, 'Adds 2']);
  });
});

describe('its saving', () => {
  it('gathers the steps made during a write into one delta, and says Saved only after it', async () => {
    const writes = [];
    const session = sessionOf(toy(), (delta) => new Promise((finish) => writes.push({ delta, finish })));
    for (const points of [1, 2, 3]) session.run({ type: 'add', points });
    expect(writes).toHaveLength(1);
    writes[0].finish();
    await vi.waitUntil(() => writes.length === 2);
    expect(writes[1].delta).toMatchObject({
      keptEntries: 1,
      newEntries: [{ label: 'Adds 2' }, { label: 'Adds 3' }],
      cursor: 3,
    });
    expect(session.saveStatus.kind).toBe('saving');
    writes[1].finish();
    await session.saveNow();
    expect(session.saveStatus.kind).toBe('saved');
  });

  it('warns until a retry succeeds', async () => {
    vi.useFakeTimers();
    const send = vi.fn().mockRejectedValue(new Error('The disk is full.'));
    const session = sessionOf(toy(), send);
    session.run({ type: 'add', points: 1 });
    await vi.advanceTimersByTimeAsync(5000);
    session.run({ type: 'add', points: 2 });
    expect(session.saveStatus).toEqual({ kind: 'failed', message: 'The disk is full.' });
    send.mockResolvedValue(undefined);
    await vi.runAllTimersAsync();
    expect(session.saveStatus.kind).toBe('saved');
    expect(send.mock.lastCall[0]).toMatchObject({ keptEntries: 0, cursor: 2, state: { score: 3 } });
  });
});
