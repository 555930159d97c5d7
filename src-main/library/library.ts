import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { packCampaign, unpackCampaign } from '../../src-core/formats/campaign-archive';
import { FileError } from '../../src-core/reading/parse-file';
import { gameOf, parseState, type SavedGame } from '../../src-core/formats/saved-game';
import { TooNewError } from '../../src-core/formats/versions';
import type { AnyGame } from '../../src-core/formats/savable-games';
import type { DisplaySettings } from '../../src-core/formats/display-settings';
import {
  type Backup,
  CAMPAIGN_ID,
  campaignRef,
  type GameListing,
  type Host,
  type HostInput,
  type OpenResult,
} from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import { backupFiles, keepCopy, listedBackups, soundBackup } from './backups';
import { campaignFolders, readCampaignFiles, writeCampaignFiles } from './campaign-folders';
import { exists, fileStamp, jsonNames, moveWithoutReplacing, readSavedGame, writeSafely } from './disk';
import { asidePath, battlesFolder, gamePath, timeName } from './paths';
import { readDisplaySettings, saveDisplaySettings } from './display-file';
import { inPlainWords } from './disk-errors';
import { GameWriter } from './game-writer';
import { noteLastOpen, readLastOpen } from './last-open';
import { sweepLeftovers } from './leftovers';
import { LibraryFolders } from './library-folders';
import { Listings } from './listings';
import { readPicture, storePicture } from './pictures';

function freshId(now: Date): string {
  return `${now.toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`;
}

/** The campaigns on disk, as the page sees them. */
export class Library implements Host {
  private readonly writers = new Map<string, GameWriter>();
  private readonly folders: LibraryFolders;
  private readonly listings: Listings;
  private readEarly: { path: string; saved: Promise<SavedGame> } | null = null;
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: string,
    private readonly games: readonly AnyGame[],
    private readonly now = (): Date => new Date(),
    private readonly newId = freshId,
  ) {
    this.folders = new LibraryFolders(root);
    this.listings = new Listings(root, games);
  }

  createGame({ campaign, gameId, state }: HostInput<'createGame'>): Promise<GameRef> {
    return this.inTurn(async () => {
      const now = this.now();
      const ref = { campaign, id: gameId === CAMPAIGN_ID ? CAMPAIGN_ID : this.newId(now) };
      const path = gamePath(this.root, ref);
      if (await exists(path)) throw new FileError(`${path} already exists, and was left as it is.`);
      const game = gameOf(path, gameId, this.games);
      const begun = { createdAt: now.toISOString(), entries: [], state: parseState(path, game, state) };
      const writer = new GameWriter(this.root, ref, game, begun, null);
      await this.folders.readyToWrite(campaign);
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
        const game = gameOf(path, saved.game, this.games);
        const writer = new GameWriter(this.root, ref, game, saved, await fileStamp(path));
        this.writers.set(path, writer);
        this.folders.noteSeen(ref.campaign);
        // A resumed battle is already showing by the time its campaign opens.
        if (ref.id === CAMPAIGN_ID) void this.inTurn(() => sweepLeftovers(this.root, ref.campaign));
        await noteLastOpen(this.root, ref);
        return { outcome: 'opened', saved, lease: writer.lease };
      } catch (error) {
        const isDamaged = !(error instanceof TooNewError);
        const backup = isDamaged ? await soundBackup(this.root, ref, this.games) : null;
        const isMissing = !(await exists(path));
        return {
          outcome: 'unreadable',
          message: (error as Error).message,
          backup,
          isMissing,
        };
      }
    });
  }

  saveGame({ ref, lease, delta }: HostInput<'saveGame'>): Promise<void> {
    return this.inTurn(async () => {
      const writer = this.writers.get(gamePath(this.root, ref));
      if (writer?.lease !== lease) throw new Error('This game has since been opened in another window.');
      await this.folders.readyToWrite(ref.campaign);
      await writer.save(delta, this.now());
    });
  }

  /** Latest first. */
  listGames({ campaign }: HostInput<'listGames'>): Promise<GameListing[]> {
    return this.afterChanges(async () => {
      await this.folders.checkStillThere(campaign);
      const ids = await jsonNames(battlesFolder(this.root, campaign));
      return this.listings.of(ids.map((id) => ({ campaign, id })));
    });
  }

  deleteGame(ref: GameRef): Promise<void> {
    return this.inTurn(async () => {
      const deleted = asidePath(this.root, ref.campaign, 'deleted', ref.id);
      const aside = asidePath(this.root, ref.campaign, 'replaced', `${ref.id}-${timeName(this.now())}`);
      if (await exists(deleted)) await moveWithoutReplacing(deleted, aside);
      await moveWithoutReplacing(gamePath(this.root, ref), deleted);
      this.writers.delete(gamePath(this.root, ref));
    });
  }

  undeleteGame(ref: GameRef): Promise<void> {
    const deleted = asidePath(this.root, ref.campaign, 'deleted', ref.id);
    return this.inTurn(() => moveWithoutReplacing(deleted, gamePath(this.root, ref)));
  }

  listBackups(ref: GameRef): Promise<Backup[]> {
    return this.afterChanges(() => listedBackups(this.root, ref, this.games));
  }

  /** The game is copied aside and then overwritten, so there is no moment at which it is missing. */
  restoreBackup({ ref, name }: HostInput<'restoreBackup'>): Promise<string | null> {
    return this.inTurn(async () => {
      await this.folders.readyToWrite(ref.campaign);
      const backup = (await backupFiles(this.root, ref)).find((file) => file.name === name);
      if (!backup) throw new FileError(`The backup ${name} is no longer there.`);
      const path = gamePath(this.root, ref);
      await readSavedGame(backup.path, this.games);
      const wayBack = await keepCopy(this.root, ref, 'replaced', this.now());
      await writeSafely(path, await readFile(backup.path));
      this.writers.delete(path);
      this.readEarly = null;
      return wayBack;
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
    return this.afterChanges(async () =>
      this.listings.of((await campaignFolders(this.root)).map(campaignRef)),
    );
  }

  copyCampaign({ from, to }: HostInput<'copyCampaign'>): Promise<void> {
    return this.inTurn(async () => {
      await this.folders.checkStillThere(from);
      await this.folders.readyToWrite();
      await writeCampaignFiles(this.root, to, await readCampaignFiles(this.root, from));
    });
  }

  exportCampaign({ campaign }: HostInput<'exportCampaign'>): Promise<string> {
    return this.inTurn(async () => {
      await this.folders.checkStillThere(campaign);
      const archive = await packCampaign(await readCampaignFiles(this.root, campaign));
      return Buffer.from(archive).toString('base64');
    });
  }

  importCampaign({ campaign, fileName, base64 }: HostInput<'importCampaign'>): Promise<void> {
    return this.inTurn(async () => {
      const { files } = await unpackCampaign(fileName, Buffer.from(base64, 'base64'));
      await this.folders.readyToWrite();
      await writeCampaignFiles(this.root, campaign, files);
    });
  }

  addPicture({ campaign, dataUrl }: HostInput<'addPicture'>): Promise<string> {
    return this.inTurn(async () => {
      await this.folders.readyToWrite(campaign);
      return storePicture(this.root, campaign, dataUrl);
    });
  }

  readPicture({ campaign, name }: HostInput<'readPicture'>): Promise<string | null> {
    return readPicture(this.root, campaign, name);
  }

  readDisplaySettings(): Promise<DisplaySettings> {
    return readDisplaySettings(this.root);
  }

  saveDisplaySettings(settings: DisplaySettings): Promise<void> {
    return this.inTurn(async () => {
      await this.folders.readyToWrite();
      await saveDisplaySettings(this.root, settings);
    });
  }

  /** For a long read: it sees every change asked for so far, and holds up no save. */
  private afterChanges<Value>(read: () => Promise<Value>): Promise<Value> {
    return this.lastChange.then(read);
  }

  /** One job at a time, in the order asked. A failure does not hold up the next. */
  private inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.lastChange.then(job).catch((error: Error) => {
      throw inPlainWords(error, `The library ${this.root}`);
    });
    this.lastChange = result.catch(() => undefined);
    return result;
  }
}
