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
import { finishSaving, openSession, sessionOf, UnreadableGame } from './open-game';
import { navigation } from './navigation.svelte';

export interface Problem {
  title: string;
  message: string;
  offer?: { ref: GameRef; backup: Backup; isMissing: boolean };
}

export interface OpenGame {
  ref: GameRef;
  session: AnySession;
}

interface CurrentGame extends OpenGame {
  session: GameSession<GameState, never>;
}

const DEFAULT_CAMPAIGN_NAME = 'My campaign';

function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

function offerOf({ ref, result: { backup, isMissing } }: UnreadableGame): Problem['offer'] {
  return backup ? { ref, backup, isMissing } : undefined;
}

/** Which campaign and game are open. Unless it says otherwise, a method turns a failure into `problem`. */
class AppState {
  campaignId = $state(DEFAULT_CAMPAIGN);
  /** Null where its file cannot be read; its battles can still be played. */
  campaign = $state.raw<{ id: string; session: CampaignSession } | null>(null);
  current = $state.raw<CurrentGame | null>(null);
  problem = $state.raw<Problem | null>(null);
  confirmation = $state.raw<{ text: string } | null>(null);
  startFailure = $state<string | null>(null);
  /** Goes up whenever `listGames` would answer differently, so a list that reads it stays fresh. */
  libraryRevision = $state(0);

  /** The game, and then its campaign. */
  get openGames(): OpenGame[] {
    const { current, campaign } = this;
    const games = [current, campaign && { ref: campaignRef(campaign.id), session: campaign.session }];
    return games.filter((game) => game !== null);
  }

  get sessions(): AnySession[] {
    return this.openGames.map(({ session }) => session);
  }

  /** The open game, if it is a battle. */
  get battle(): { id: string; battle: Battle } | null {
    const session = sessionOf(skedaddle, this.current?.session);
    return this.current && session && { id: this.current.ref.id, battle: session.state };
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
      if (ref && ref.id !== CAMPAIGN_ID) this.current = await this.load(ref);
    });
    if (this.current?.session.summary.finished === false) {
      navigation.show('table');
      await nextPaint();
    }
    await this.reporting('The campaign could not be opened', () => this.loadCampaign(this.campaignId));
    if (!navigation.route) navigation.show('home');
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
      if (!this.isCurrent(ref)) this.current = await this.load(ref);
      navigation.goToOpenedGame();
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
      navigation.go({ screen: 'replay', timeline });
    });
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
      this.current = await this.load(ref);
      navigation.goToOpenedGame();
    });
    return wayBack;
  }

  /** Puts the file in place of an open game, whose unsaved steps are let go. Rejects where it cannot be read. */
  async reopen(ref: GameRef): Promise<void> {
    const session = await openSession(ref);
    navigation.dropRequest();
    const campaign = sessionOf(campaignGame, session);
    if (campaign) this.campaign = { id: ref.campaign, session: campaign };
    else this.current = { ref, session };
    this.libraryRevision++;
  }

  confirm(text: string): void {
    this.confirmation = { text };
  }

  report(title: string, error: unknown): void {
    const offer = error instanceof UnreadableGame ? offerOf(error) : undefined;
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

  private async load(ref: GameRef): Promise<CurrentGame> {
    await finishSaving(this.current?.session);
    const session = await openSession(ref);
    const roll = this.current?.session.pendingRoll;
    if (roll) this.confirm(`The last game’s roll was cancelled: ${roll.request.purpose}`);
    if (this.current?.session.pendingQuestion)
      this.confirm('The last game’s action was cancelled: it was waiting for an answer.');
    return { ref, session };
  }

  private async loadCampaign(id: string): Promise<void> {
    await this.finishSaving();
    const opened = await openSession(campaignRef(id)).catch(async (error: unknown) => {
      const neverExisted = error instanceof UnreadableGame && error.result.isMissing && !error.result.backup;
      if (!neverExisted) throw error;
      const state = freshCampaign(DEFAULT_CAMPAIGN_NAME, crypto.randomUUID());
      return openSession(await host.createGame({ campaign: id, gameId: campaignGame.id, state }));
    });
    const session = sessionOf(campaignGame, opened);
    if (!session) throw new Error('That file holds a game, not a campaign.');
    if (id !== this.campaignId) {
      this.current = null;
      if (navigation.screen === 'table' || navigation.screen === 'replay') navigation.show('home');
    }
    navigation.dropRequest();
    this.campaignId = id;
    this.campaign = { id, session };
    this.libraryRevision++;
  }
}

export const app = new AppState();
