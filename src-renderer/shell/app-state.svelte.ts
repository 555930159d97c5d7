import type { Game, GameState } from '../../src-core/engine/game';
import { gameOf } from '../../src-core/formats/saved-game';
import { games } from '../../src-core/games';
import { type Backup, DEFAULT_CAMPAIGN, type GameListing, type GameRef } from '../../src-core/host/host';
import { loadHouseRules } from '../../src-core/skedaddle/house-rules';
import { GameSession } from '../session/game-session.svelte';
import { host } from './host';

export type Screen = 'home' | 'table';

export interface Problem {
  title: string;
  message: string;
  offer?: { ref: GameRef; backup: Backup };
}

/** Which screen and game are showing. Its methods never reject: a failure becomes `problem`. */
class AppState {
  /** Null while starting, and where the app cannot start. */
  screen = $state<Screen | null>(null);
  current = $state.raw<{ ref: GameRef; session: GameSession<GameState, never> } | null>(null);
  problem = $state.raw<Problem | null>(null);
  startFailure = $state<string | null>(null);
  /** Goes up whenever `listGames` would answer differently, so a list that reads it stays fresh. */
  libraryRevision = $state(0);

  /** Goes straight back to an unfinished game. */
  async start(): Promise<void> {
    try {
      loadHouseRules();
    } catch (error) {
      this.startFailure = (error as Error).message;
      return;
    }
    await this.reporting('The last game could not be opened', async () => {
      const ref = await host.lastOpenGame({});
      if (ref) await this.load(ref);
    });
    this.screen = this.current?.session.summary.finished === false ? 'table' : 'home';
  }

  goHome(): void {
    this.screen = 'home';
  }

  startGame<State extends GameState, Command>(game: Game<State, Command>, state: State): Promise<void> {
    return this.reporting('The game could not be started', async () => {
      await this.finishSaving();
      const plainState: unknown = $state.snapshot(state);
      await this.openGame(
        await host.createGame({ campaign: DEFAULT_CAMPAIGN, gameId: game.id, state: plainState }),
      );
    });
  }

  openGame({ campaign, id }: GameRef): Promise<void> {
    const ref = { campaign, id };
    return this.reporting('This game could not be opened', async () => {
      if (this.isCurrent(ref) || (await this.load(ref))) this.screen = 'table';
    });
  }

  /** Latest first. */
  async listGames(): Promise<GameListing[]> {
    let listings: GameListing[] = [];
    await this.reporting('Your games could not be listed', async () => {
      listings = await host.listGames({ campaign: DEFAULT_CAMPAIGN });
    });
    return listings;
  }

  deleteGame({ campaign, id }: GameRef): Promise<void> {
    const ref = { campaign, id };
    return this.reporting('This game could not be deleted', async () => {
      if (this.isCurrent(ref)) await this.finishSaving();
      await host.deleteGame(ref);
      if (this.isCurrent(ref)) this.current = null;
      this.libraryRevision++;
    });
  }

  undeleteGame({ campaign, id }: GameRef): Promise<void> {
    return this.reporting('This game could not be brought back', async () => {
      await host.undeleteGame({ campaign, id });
      this.libraryRevision++;
    });
  }

  restoreBackup(ref: GameRef, { name }: Backup): Promise<void> {
    this.problem = null;
    return this.reporting('The backup could not be restored', async () => {
      await host.restoreBackup({ ref, name });
      this.libraryRevision++;
      if (await this.load(ref)) this.screen = 'table';
    });
  }

  report(title: string, error: unknown): void {
    this.problem = { title, message: error instanceof Error ? error.message : String(error) };
  }

  private isCurrent({ campaign, id }: GameRef): boolean {
    return this.current?.ref.campaign === campaign && this.current.ref.id === id;
  }

  /** Says whether the game opened. */
  private async load(ref: GameRef): Promise<boolean> {
    await this.finishSaving();
    const result = await host.openGame(ref);
    if (result.outcome === 'unreadable') {
      const offer = result.backup ? { ref, backup: result.backup } : undefined;
      this.problem = { title: 'This game could not be opened', message: result.message, offer };
      return false;
    }
    const { saved, lease } = result;
    const timeline = { state: saved.state, entries: saved.entries, cursor: saved.cursor };
    const game = gameOf(ref.id, saved.game, games);
    this.current = {
      ref,
      session: new GameSession(game, timeline, (delta) => host.saveGame({ ref, lease, delta })),
    };
    return true;
  }

  /** A session with unsaved steps holds their only copy, so it is never let go. */
  private async finishSaving(): Promise<void> {
    const session = this.current?.session;
    await session?.saveNow();
    if (session?.saveStatus.kind === 'failed') {
      throw new Error(`${session.summary.title} still has steps to save. ${session.saveStatus.message}`);
    }
  }

  private async reporting(title: string, job: () => Promise<void>): Promise<void> {
    await job().catch((error: unknown) => this.report(title, error));
  }
}

export const app = new AppState();
