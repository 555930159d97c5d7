import { randomBytes } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { packCampaign, unpackCampaign } from '../../src-core/formats/campaign-archive';
import { FileError } from '../../src-core/formats/parse-file';
import { gameOf, type SavedGame } from '../../src-core/formats/saved-game';
import { TooNewError } from '../../src-core/formats/versions';
import type { AnyGame } from '../../src-core/games';
import type { DisplaySettings } from '../../src-core/host/display-settings';
import {
  type Backup,
  CAMPAIGN_ID,
  campaignRef,
  type GameListing,
  type GameRef,
  type Host,
  type HostInput,
  type OpenResult,
} from '../../src-core/host/host';
import { backupPath, soundBackups } from './backups';
import { campaignFolders, readCampaignFiles, writeCampaignFiles } from './campaign-folders';
import {
  asidePath,
  backupsFolder,
  battlesFolder,
  exists,
  gamePath,
  jsonNames,
  moveWithoutReplacing,
  readSavedGame,
  timeName,
  writeSafely,
} from './disk';
import { readDisplaySettings, saveDisplaySettings } from './display-file';
import { GameWriter } from './game-writer';
import { noteLastOpen, readLastOpen } from './last-open';
import { readPicture, storePicture } from './pictures';

function freshId(now: Date): string {
  return `${now.toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`;
}

/** The campaigns on disk, as the page sees them. */
export class Library implements Host {
  private readonly writers = new Map<string, GameWriter>();
  private readEarly: { path: string; saved: Promise<SavedGame> } | null = null;
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: string,
    private readonly games: readonly AnyGame[],
    private readonly now = (): Date => new Date(),
    private readonly newId = freshId,
  ) {}

  createGame({ campaign, gameId, state }: HostInput<'createGame'>): Promise<GameRef> {
    return this.inTurn(async () => {
      const now = this.now();
      const ref = { campaign, id: gameId === CAMPAIGN_ID ? CAMPAIGN_ID : this.newId(now) };
      const path = gamePath(this.root, ref);
      if (await exists(path)) throw new FileError(`${path} already exists, and was left as it is.`);
      const game = gameOf(path, gameId, this.games);
      const writer = new GameWriter(this.root, ref, game, { createdAt: now.toISOString(), entries: [] });
      await writer.save({ state, keptEntries: 0, newEntries: [], cursor: 0 }, now);
      return ref;
    });
  }

  /** Reads the last open game while the page that will ask for it is still loading. */
  readAhead(): void {
    void this.inTurn(async () => {
      const ref = await this.lastOpenGame();
      if (!ref) return;
      const path = gamePath(this.root, ref);
      const saved = readSavedGame(path, this.games);
      await saved.catch(() => undefined);
      this.readEarly = { path, saved };
    });
  }

  openGame(ref: GameRef): Promise<OpenResult> {
    return this.inTurn(async () => {
      const path = gamePath(this.root, ref);
      const early = this.readEarly?.path === path ? this.readEarly.saved : null;
      this.readEarly = null;
      try {
        const saved = await (early ?? readSavedGame(path, this.games));
        const writer = new GameWriter(this.root, ref, gameOf(path, saved.game, this.games), saved);
        this.writers.set(path, writer);
        await noteLastOpen(this.root, ref);
        return { outcome: 'opened', saved, lease: writer.lease };
      } catch (error) {
        const isDamaged = !(error instanceof TooNewError);
        const backups = isDamaged ? await soundBackups(backupsFolder(this.root, ref), this.games, 1) : [];
        const isMissing = !(await exists(path));
        return {
          outcome: 'unreadable',
          message: (error as Error).message,
          backup: backups[0] ?? null,
          isMissing,
        };
      }
    });
  }

  saveGame({ ref, lease, delta }: HostInput<'saveGame'>): Promise<void> {
    return this.inTurn(async () => {
      const writer = this.writers.get(gamePath(this.root, ref));
      if (writer?.lease !== lease) throw new Error('This game has since been opened in another window.');
      await writer.save(delta, this.now());
    });
  }

  /** Latest first. */
  listGames({ campaign }: HostInput<'listGames'>): Promise<GameListing[]> {
    return this.inTurn(async () => {
      const ids = await jsonNames(battlesFolder(this.root, campaign));
      return this.listings(ids.map((id) => ({ campaign, id })));
    });
  }

  deleteGame(ref: GameRef): Promise<void> {
    return this.inTurn(async () => {
      const deleted = asidePath(this.root, ref.campaign, 'deleted', ref.id);
      await this.setAside(deleted, ref);
      await moveWithoutReplacing(gamePath(this.root, ref), deleted);
      this.writers.delete(gamePath(this.root, ref));
    });
  }

  undeleteGame(ref: GameRef): Promise<void> {
    const deleted = asidePath(this.root, ref.campaign, 'deleted', ref.id);
    return this.inTurn(() => moveWithoutReplacing(deleted, gamePath(this.root, ref)));
  }

  listBackups(ref: GameRef): Promise<Backup[]> {
    return this.inTurn(() => soundBackups(backupsFolder(this.root, ref), this.games));
  }

  restoreBackup({ ref, name }: HostInput<'restoreBackup'>): Promise<void> {
    return this.inTurn(async () => {
      const backup = backupPath(backupsFolder(this.root, ref), name);
      const path = gamePath(this.root, ref);
      await readSavedGame(backup, this.games);
      await this.setAside(path, ref);
      this.writers.delete(path);
      await writeSafely(path, await readFile(backup));
    });
  }

  async lastOpenGame(): Promise<GameRef | null> {
    const ref = await readLastOpen(this.root);
    for (const candidate of ref ? [ref, campaignRef(ref.campaign)] : []) {
      if (await exists(gamePath(this.root, candidate))) return candidate;
    }
    return null;
  }

  readGame(ref: GameRef): Promise<SavedGame> {
    return this.inTurn(() => readSavedGame(gamePath(this.root, ref), this.games));
  }

  listCampaigns(): Promise<GameListing[]> {
    return this.inTurn(async () => this.listings((await campaignFolders(this.root)).map(campaignRef)));
  }

  copyCampaign({ from, to }: HostInput<'copyCampaign'>): Promise<void> {
    return this.inTurn(async () =>
      writeCampaignFiles(this.root, to, await readCampaignFiles(this.root, from)),
    );
  }

  exportCampaign({ campaign }: HostInput<'exportCampaign'>): Promise<string> {
    return this.inTurn(async () =>
      Buffer.from(packCampaign(await readCampaignFiles(this.root, campaign))).toString('base64'),
    );
  }

  importCampaign({ campaign, fileName, base64 }: HostInput<'importCampaign'>): Promise<void> {
    return this.inTurn(() =>
      writeCampaignFiles(this.root, campaign, unpackCampaign(fileName, Buffer.from(base64, 'base64')).files),
    );
  }

  addPicture({ campaign, dataUrl }: HostInput<'addPicture'>): Promise<string> {
    return this.inTurn(() => storePicture(this.root, campaign, dataUrl));
  }

  readPicture({ campaign, name }: HostInput<'readPicture'>): Promise<string | null> {
    return readPicture(this.root, campaign, name);
  }

  readDisplaySettings(): Promise<DisplaySettings> {
    return readDisplaySettings(this.root);
  }

  saveDisplaySettings(settings: DisplaySettings): Promise<void> {
    return saveDisplaySettings(this.root, settings);
  }

  private async listings(refs: readonly GameRef[]): Promise<GameListing[]> {
    const listings: GameListing[] = [];
    for (const ref of refs) listings.push(await this.listing(ref));
    return listings.sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  }

  private async listing(ref: GameRef): Promise<GameListing> {
    const path = gamePath(this.root, ref);
    try {
      const { game: gameId, savedAt, state } = await readSavedGame(path, this.games);
      return { ...gameOf(path, gameId, this.games).summarize(state), ref, gameId, savedAt, problem: null };
    } catch (error) {
      const savedAt = (await stat(path).catch(() => ({ mtime: this.now() }))).mtime.toISOString();
      const summary = { title: `${ref.id}.json`, progress: 'Cannot be read', finished: false };
      return { ...summary, ref, gameId: null, savedAt, problem: (error as Error).message };
    }
  }

  /** Keeps whatever is at a path that is about to be taken. */
  private async setAside(path: string, { campaign, id }: GameRef): Promise<void> {
    if (!(await exists(path))) return;
    await moveWithoutReplacing(
      path,
      asidePath(this.root, campaign, 'replaced', `${id}-${timeName(this.now())}`),
    );
  }

  /** One job at a time, in the order asked. A failure does not hold up the next. */
  private inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.lastChange.then(job);
    this.lastChange = result.catch(() => undefined);
    return result;
  }
}
