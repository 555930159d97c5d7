import { campaignGame, freshCampaign } from '../../src-core/campaign/game';
import type { Game, GameState } from '../../src-core/engine/game';
import type { Timeline } from '../../src-core/engine/history';
import { DamagedHistory } from '../../src-core/engine/patches';
import { isHistorySound } from '../../src-core/formats/saved-history';
import {
  type Backup,
  CAMPAIGN_ID,
  campaignRef,
  DEFAULT_CAMPAIGN,
  type GameListing,
} from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import type { CampaignSession } from './campaign-session';
import type { AnySession, GameSession } from './game-session.svelte';
import { host } from './host';
import { finishSaving, openSession, UnreadableGame } from './open-game';

export type Screen = 'home' | 'table' | 'warbands' | 'scenarios' | 'campaign' | 'rules' | 'replay' | 'saloon';

export interface Problem {
  title: string;
  message: string;
  offer?: { ref: GameRef; backup: Backup };
}

const DEFAULT_CAMPAIGN_NAME = 'My campaign';

function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Which screen, campaign and game are showing. Unless it says otherwise, a method turns a failure into `problem`. */
class AppState {
  /** Null while starting, and where the app cannot start. */
  screen = $state<Screen | null>(null);
  campaignId = $state(DEFAULT_CAMPAIGN);
  /** Null where its file cannot be read; its battles can still be played. */
  campaign = $state.raw<{ id: string; session: CampaignSession } | null>(null);
  current = $state.raw<{ ref: GameRef; session: GameSession<GameState, never> } | null>(null);
  replayed = $state.raw<Timeline<Battle> | null>(null);
  /** The Campaign screen takes this, and opens that battle's aftermath. */
  battleToSettle = $state<string | null>(null);
  saloonGameToSetUp = $state<string | null>(null);
  problem = $state.raw<Problem | null>(null);
  confirmation = $state.raw<{ text: string } | null>(null);
  startFailure = $state<string | null>(null);
  /** Goes up whenever `listGames` would answer differently, so a list that reads it stays fresh. */
  libraryRevision = $state(0);

  get sessions(): AnySession[] {
    return [this.current?.session, this.campaign?.session].filter((session) => session !== undefined);
  }

  /** The open game, if it is a battle. */
  get battle(): { id: string; battle: Battle } | null {
    if (this.current?.session.game.id !== skedaddle.id) return null;
    return { id: this.current.ref.id, battle: this.current.session.state as Battle };
  }

  /** Goes straight back to an unfinished game, without waiting for its campaign. */
  async start(): Promise<void> {
    try {
      loadHouseRules();
    } catch (error) {
      this.startFailure = (error as Error).message;
      return;
    }
    await this.reporting('The last game could not be opened', async () => {
      const ref = await host.lastOpenGame({});
      this.campaignId = ref?.campaign ?? DEFAULT_CAMPAIGN;
      if (ref && ref.id !== CAMPAIGN_ID) await this.load(ref);
    });
    if (this.current?.session.summary.finished === false) {
      this.screen = 'table';
      await nextPaint();
    }
    await this.reporting('The campaign could not be opened', () => this.loadCampaign(this.campaignId));
    this.screen ??= 'home';
  }

  goHome(): void {
    this.screen = 'home';
  }

  openCampaign(id: string): Promise<void> {
    return this.reporting('The campaign could not be opened', () => this.loadCampaign(id));
  }

  startGame<State extends GameState, Command>(game: Game<State, Command>, state: State): Promise<void> {
    return this.reporting('The game could not be started', async () => {
      await this.finishSaving();
      const plainState: unknown = $state.snapshot(state);
      await this.openGame(
        await host.createGame({ campaign: this.campaignId, gameId: game.id, state: plainState }),
      );
    });
  }

  openGame({ campaign, id }: GameRef): Promise<void> {
    const ref = { campaign, id };
    return this.reporting('This game could not be opened', async () => {
      if (!this.isCurrent(ref)) await this.load(ref);
      this.saloonGameToSetUp = null;
      this.screen = 'table';
    });
  }

  /** Rejects where the battle cannot be read. */
  async readBattle(id: string): Promise<Timeline<Battle>> {
    const ref = { campaign: this.campaignId, id };
    if (this.current && this.isCurrent(ref)) return this.current.session.timeline as Timeline<Battle>;
    const { game, state, entries, cursor } = await host.readGame(ref);
    if (game !== skedaddle.id) throw new Error('That game is not a battle of Shoot N’ Skedaddle.');
    return { state: state as Battle, entries, cursor };
  }

  replay(id: string): Promise<void> {
    return this.reporting('This battle could not be replayed', async () => {
      const timeline = await this.readBattle(id);
      if (!isHistorySound(skedaddle.stateSchema, timeline)) throw new DamagedHistory();
      this.replayed = timeline;
      this.screen = 'replay';
    });
  }

  /** With no game, the Saloon's menu. */
  setUpSaloonGame(gameId: string | null): void {
    this.saloonGameToSetUp = gameId;
    this.screen = 'saloon';
  }

  settle(id: string): void {
    this.battleToSettle = id;
    this.screen = 'campaign';
  }

  /** Latest first. */
  async listGames(): Promise<GameListing[]> {
    let listings: GameListing[] = [];
    await this.reporting('Your games could not be listed', async () => {
      listings = await host.listGames({ campaign: this.campaignId });
    });
    return listings;
  }

  deleteGame({ campaign, id }: GameRef): Promise<void> {
    const ref = { campaign, id };
    return this.reporting('This game could not be deleted', async () => {
      if (this.isCurrent(ref)) await finishSaving(this.current?.session);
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

  /** Answers with the name of the backup that undoes it. */
  async restoreBackup(ref: GameRef, { name }: Pick<Backup, 'name'>): Promise<string | null> {
    let wayBack: string | null = null;
    this.problem = null;
    await this.reporting('The backup could not be restored', async () => {
      await this.finishSaving();
      wayBack = await host.restoreBackup({ ref, name });
      this.libraryRevision++;
      if (ref.id === CAMPAIGN_ID) return this.loadCampaign(ref.campaign);
      await this.load(ref);
      this.screen = 'table';
    });
    return wayBack;
  }

  confirm(text: string): void {
    this.confirmation = { text };
  }

  report(title: string, error: unknown): void {
    const backup = error instanceof UnreadableGame ? error.result.backup : null;
    const offer = error instanceof UnreadableGame && backup ? { ref: error.ref, backup } : undefined;
    this.problem = { title, message: error instanceof Error ? error.message : String(error), offer };
  }

  async reporting(title: string, job: () => Promise<void>): Promise<void> {
    await job().catch((error: unknown) => this.report(title, error));
  }

  /** Rejects while any step is unsaved. */
  async finishSaving(): Promise<void> {
    await Promise.all(this.sessions.map(finishSaving));
  }

  private isCurrent({ campaign, id }: GameRef): boolean {
    return this.current?.ref.campaign === campaign && this.current.ref.id === id;
  }

  private async load(ref: GameRef): Promise<void> {
    await finishSaving(this.current?.session);
    this.current = { ref, session: await openSession(ref) };
  }

  private async loadCampaign(id: string): Promise<void> {
    await this.finishSaving();
    const session = await openSession(campaignRef(id)).catch(async (error: unknown) => {
      const neverExisted = error instanceof UnreadableGame && error.result.isMissing && !error.result.backup;
      if (!neverExisted) throw error;
      const state = freshCampaign(DEFAULT_CAMPAIGN_NAME, crypto.randomUUID());
      return openSession(await host.createGame({ campaign: id, gameId: campaignGame.id, state }));
    });
    if (id !== this.campaignId) {
      this.current = null;
      this.replayed = null;
      if (this.screen === 'table' || this.screen === 'replay') this.screen = 'home';
    }
    this.campaignId = id;
    this.campaign = { id, session: session as unknown as CampaignSession };
    this.libraryRevision++;
  }
}

export const app = new AppState();
