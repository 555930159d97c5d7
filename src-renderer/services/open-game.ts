import { campaignGameWithIdGaps } from '../../src-core/campaign/game';
import type { Game, GameState } from '../../src-core/engine/game';
import { gameOf } from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import type { OpenResult } from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { backupWatch } from './backup-watch.svelte';
import { GameLease } from './game-lease';
import { type AnySession, GameSession } from './game-session.svelte';
import { host } from './host';
import { playPartingStep } from './parting-step';

export class UnreadableGame extends Error {
  constructor(
    readonly ref: GameRef,
    readonly result: Extract<OpenResult, { outcome: 'unreadable' }>,
  ) {
    super(result.message);
  }
}

const campaignGame = campaignGameWithIdGaps(() => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);

/** The saloon's rules are loaded only for one of its games, so that resuming a battle does not wait for them. */
async function loadGame(fileName: string, gameId: string): Promise<AnyGame> {
  const atHand = [skedaddle, campaignGame].find(({ id }) => id === gameId);
  return (
    atHand ?? gameOf(fileName, gameId, (await import('../../src-core/games/saloon/catalogue')).saloonGames)
  );
}

const LONGEST_PAINT_WAIT_MS = 50;

/** Lets a step be painted before it is saved. A hidden window paints nothing, so the wait has a limit, and a closing one cannot wait. */
function afterPaint(): Promise<void> {
  const waited = new AbortController();
  return new Promise<void>((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_PAINT_WAIT_MS);
    window.addEventListener('beforeunload', () => resolve(), { signal: waited.signal });
  }).finally(() => waited.abort());
}

export async function openSession(ref: GameRef): Promise<GameSession<GameState, never>> {
  const result = await host.openGame(ref);
  if (result.outcome === 'unreadable') throw new UnreadableGame(ref, result);
  const { saved } = result;
  const lease = new GameLease(host, ref, saved.game, result.lease);
  const timeline = { state: saved.state, entries: saved.entries, cursor: saved.cursor };
  const session = new GameSession<GameState, never>(
    await loadGame(ref.id, saved.game),
    timeline,
    async (delta, lastSaved) => {
      await afterPaint();
      backupWatch.trouble = await lease.save(delta, lastSaved);
    },
  );
  playPartingStep(ref, session);
  return session;
}

/** The session with its own state and commands, if it plays this game. */
export function sessionOf<State extends GameState, Command>(
  game: Game<State, Command>,
  session: { game: { id: string } } | undefined,
): GameSession<State, Command> | null {
  return session?.game.id === game.id ? (session as GameSession<State, Command>) : null;
}

/** A session with unsaved steps holds their only copy, so it is never let go. */
export async function finishSaving(session: AnySession | undefined): Promise<void> {
  await session?.saveNow();
  if (session?.saveStatus.kind === 'failed') {
    throw new Error(`${session.summary.title} still has steps to save. ${session.saveStatus.message}`);
  }
}
