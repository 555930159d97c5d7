import type { GameState } from '../../src-core/engine/game';
import { gameOf } from '../../src-core/formats/saved-game';
import { games } from '../../src-core/games';
import type { GameRef, OpenResult } from '../../src-core/host/host';
import { type AnySession, GameSession } from '../session/game-session.svelte';
import { host } from './host';

export class UnreadableGame extends Error {
  constructor(
    readonly ref: GameRef,
    readonly result: Extract<OpenResult, { outcome: 'unreadable' }>,
  ) {
    super(result.message);
  }
}

export async function openSession(ref: GameRef): Promise<GameSession<GameState, never>> {
  const result = await host.openGame(ref);
  if (result.outcome === 'unreadable') throw new UnreadableGame(ref, result);
  const { saved, lease } = result;
  const timeline = { state: saved.state, entries: saved.entries, cursor: saved.cursor };
  return new GameSession(gameOf(ref.id, saved.game, games), timeline, (delta) =>
    host.saveGame({ ref, lease, delta }),
  );
}

/** A session with unsaved steps holds their only copy, so it is never let go. */
export async function finishSaving(session: AnySession | undefined): Promise<void> {
  await session?.saveNow();
  if (session?.saveStatus.kind === 'failed') {
    throw new Error(`${session.summary.title} still has steps to save. ${session.saveStatus.message}`);
  }
}
