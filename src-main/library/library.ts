import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { type CampaignFiles, packCampaign, unpackCampaign } from '../../src-core/formats/campaign-archive';
import { FileError } from '../../src-core/reading/parse-file';
import { gameOf, parseState, type SavedGame } from '../../src-core/formats/saved-game';
import { TooNewError } from '../../src-core/formats/versions';
import type { AnyGame } from '../../src-core/formats/savable-games';
import type { PhoneSettings } from '../../src-core/formats/phone-settings';
import type { CameraSettings } from '../../src-core/formats/camera-settings';
import type { DisplaySettings } from '../../src-core/formats/display-settings';
import {
  type Backup,
  type BackupTrouble,
  CAMPAIGN_ID,
  campaignRef,
  type GameListing,
  type HeldGame,
  type Host,
  type HostInput,
  type OpenResult,
  type ReclaimResult,
} from '../../src-core/host/host';
import { HostError } from '../../src-core/host/transport';
import type { GameRef } from '../../src-core/formats/game-ref';
import { backupContents } from './backup-contents';
import { backUpCampaign } from './backup-keeper';
import { keepCopy } from './backups';
import { campaignFolders, isCampaign, readCampaignFiles, writeCampaignFiles } from './campaign-folders';
import { conflictedFiles, setCopyAside } from './conflicted-copies';
import { bringBackGame, deletedFiles, moveToDeleted } from './deleted-games';
import { exists, fileStamp, jsonNames, readSavedGame, writeSafely } from './disk';
import { battlesFolder, gamePath } from './paths';
import { readPhoneSettings, savePhoneSettings } from './phones-file';
import { readCameraSettings, saveCameraSettings } from './camera-file';
import { readDisplaySettings, saveDisplaySettings } from './display-file';
import { inPlainWords } from './disk-errors';
import { readGameHead, withLastStep } from './game-head';
import { GameWriter } from './game-writer';
import { noteLastOpen, readLastOpen } from './last-open';
import { sweepLeftovers } from './leftovers';
import { LibraryFolders } from './library-folders';
import { type ListedFile, Listings } from './listings';
import { readPicture, storePicture } from './pictures';
import { asBackup, asBackups, copyFiles, latestSoundCopy } from './recovery';

function freshId(now: Date): string {
  return `${now.toISOString().slice(0, 10)}-${randomBytes(4).toString('hex')}`;
}

interface Reading {
  saved: SavedGame;
  stamp: string | null;
}

/** The campaigns on disk, as the page sees them. */
export class Library implements Host {
  private readonly writers = new Map<string, GameWriter>();
  private readonly folders: LibraryFolders;
  private readonly listings: Listings;
  private readEarly: { path: string; reading: Promise<Reading> } | null = null;
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: string,
    private readonly games: readonly AnyGame[],
    private readonly now = (): Date => new Date(),
    private readonly newId = freshId,
  ) {
    this.folders = new LibraryFolders(root);
    this.listings = new Listings(games);
  }

  createGame({ campaign, gameId, state }: HostInput<'createGame'>): Promise<GameRef> {
    return this.inTurn(async () => {
      const now = this.now();
      const ref = { campaign, id: gameId === CAMPAIGN_ID ? CAMPAIGN_ID : this.newId(now) };
      const path = gamePath(this.root, ref);
      if (await exists(path)) throw new FileError(`${path} already exists, and was left as it is.`);
      const writer = this.writerOf({ ref, gameId, state, entries: [], cursor: 0 });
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
      const reading = this.read(path);
      await reading.catch(() => undefined);
      this.readEarly = { path, reading };
    });
  }

  openGame(ref: GameRef): Promise<OpenResult> {
    return this.inTurn(async () => {
      const path = gamePath(this.root, ref);
      const early = this.readEarly?.path === path ? this.readEarly.reading : null;
      this.readEarly = null;
      await this.writers.get(path)?.backups.catchUp();
      try {
        const { saved, stamp } = await (early ?? this.read(path));
        const game = gameOf(path, saved.game, this.games);
        const writer = new GameWriter(this.root, ref, game, saved);
        writer.succeed(saved, stamp);
        await writer.backups.noteFound(new Date(saved.savedAt));
        this.writers.set(path, writer);
        this.folders.noteSeen(ref.campaign);
        // A resumed battle is already showing by the time its campaign opens.
        if (ref.id === CAMPAIGN_ID) void this.inTurn(() => sweepLeftovers(this.root, ref.campaign));
        await noteLastOpen(this.root, ref);
        return { outcome: 'opened', saved, lease: writer.lease };
      } catch (error) {
        const isDamaged = !(error instanceof TooNewError);
        const copy = isDamaged ? await latestSoundCopy(this.root, ref, this.games) : null;
        const isMissing = !(await exists(path).catch(() => true));
        return {
          outcome: 'unreadable',
          message: inPlainWords(error as Error, path).message,
          backup: copy && asBackup(copy, this.games),
          isMissing,
        };
      }
    });
  }

  saveGame({ ref, lease, delta }: HostInput<'saveGame'>): Promise<BackupTrouble> {
    return this.inTurn(async () => {
      const writer = this.writers.get(gamePath(this.root, ref));
      if (writer?.lease !== lease)
        throw new HostError('This game has since been opened in another window.', 'reclaim');
      await this.folders.readyToWrite(ref.campaign);
      await writer.save(delta, this.now());
      return writer.backups.trouble;
    });
  }

  reclaimGame({ overrule, ...held }: HostInput<'reclaimGame'>): Promise<ReclaimResult> {
    return this.inTurn(async () => {
      const path = gamePath(this.root, held.ref);
      // The page was playing in this folder, even if that was before this launch.
      this.folders.noteSeen(held.ref.campaign);
      await this.folders.checkStillThere(held.ref.campaign);
      const writer = this.writerOf(held);
      const rival = await writer.findRival(this.now(), overrule);
      if (rival) return { outcome: 'differs', onDisk: backupContents(withLastStep(rival), this.games) };
      this.writers.set(path, writer);
      await noteLastOpen(this.root, held.ref);
      return { outcome: 'reclaimed', lease: writer.lease };
    });
  }

  setGameAside(held: HeldGame): Promise<void> {
    return this.inTurn(() => this.writerOf(held).setAside(this.now()));
  }

  /** Latest first. */
  listGames({ campaign }: HostInput<'listGames'>): Promise<GameListing[]> {
    return this.afterChanges(async () => {
      await this.folders.checkStillThere(campaign);
      const ids = await jsonNames(battlesFolder(this.root, campaign));
      return this.listings.of(ids.map((id) => this.fileOf({ campaign, id })));
    });
  }

  listDeletedGames({ campaign }: HostInput<'listDeletedGames'>): Promise<GameListing[]> {
    return this.afterChanges(async () =>
      this.listings.of(await deletedFiles(this.root, campaign, this.games)),
    );
  }

  deleteGame(ref: GameRef): Promise<void> {
    return this.inTurn(async () => {
      await moveToDeleted(this.root, ref, this.now());
      this.writers.delete(gamePath(this.root, ref));
    });
  }

  undeleteGame(ref: GameRef): Promise<void> {
    return this.inTurn(() => bringBackGame(this.root, ref, this.games));
  }

  backUpOpenGames(): Promise<BackupTrouble> {
    return this.inTurn(async () => {
      const keepers = [...this.writers.values()].map(({ backups }) => backups);
      for (const keeper of keepers) await keeper.catchUp();
      return keepers.find(({ trouble }) => trouble)?.trouble;
    });
  }

  listBackups(ref: GameRef): Promise<Backup[]> {
    return this.afterChanges(async () => asBackups(await copyFiles(this.root, ref, this.games), this.games));
  }

  listConflictedCopies(ref: GameRef): Promise<Backup[]> {
    return this.afterChanges(async () =>
      asBackups(await conflictedFiles(this.root, ref, this.games), this.games),
    );
  }

  setConflictedCopyAside({ ref, name }: HostInput<'setConflictedCopyAside'>): Promise<void> {
    return this.inTurn(() => setCopyAside(this.root, ref, name, this.games, this.now()));
  }

  readBackup({ ref, name }: HostInput<'readBackup'>): Promise<SavedGame['state']> {
    return this.afterChanges(
      async () => (await readGameHead(await this.backupPath(ref, name), this.games)).state,
    );
  }

  private async backupPath(ref: GameRef, name: string): Promise<string> {
    const backup = (await copyFiles(this.root, ref, this.games)).find((file) => file.name === name);
    if (!backup) throw new FileError(`The backup ${name} is no longer there.`);
    return backup.path;
  }

  /** The game is copied aside and then overwritten, so there is no moment at which it is missing. */
  restoreBackup({ ref, name }: HostInput<'restoreBackup'>): Promise<string | null> {
    return this.inTurn(async () => {
      await this.folders.readyToWrite(ref.campaign);
      const backupPath = await this.backupPath(ref, name);
      const path = gamePath(this.root, ref);
      await readSavedGame(backupPath, this.games);
      const wayBack = await keepCopy(this.root, ref, 'replaced', this.now());
      await writeSafely(path, await readFile(backupPath));
      this.writers.delete(path);
      this.readEarly = null;
      return wayBack;
    });
  }

  async lastOpenGame(): Promise<GameRef | null> {
    const ref = await readLastOpen(this.root);
    if (!ref) return null;
    // A file that cannot be reached is tried all the same, so that the player hears why.
    if (await exists(gamePath(this.root, ref)).catch(() => true)) return ref;
    return (await isCampaign(this.root, ref.campaign)) ? campaignRef(ref.campaign) : null;
  }

  readGame(ref: GameRef): Promise<SavedGame> {
    return this.inTurn(() => readSavedGame(gamePath(this.root, ref), this.games));
  }

  listCampaigns(): Promise<GameListing[]> {
    return this.afterChanges(async () =>
      this.listings.of((await campaignFolders(this.root)).map((name) => this.fileOf(campaignRef(name)))),
    );
  }

  copyCampaign({ from, to }: HostInput<'copyCampaign'>): Promise<void> {
    return this.inTurn(async () => {
      await this.folders.checkStillThere(from);
      await this.folders.readyToWrite();
      await this.addCampaign(to, await readCampaignFiles(this.root, from));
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
      await this.addCampaign(campaign, files);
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

  readCameraSettings(): Promise<CameraSettings> {
    return readCameraSettings(this.root);
  }

  saveCameraSettings(settings: CameraSettings): Promise<void> {
    return this.inTurn(async () => {
      await this.folders.readyToWrite();
      await saveCameraSettings(this.root, settings);
    });
  }

  readPhoneSettings(): Promise<PhoneSettings> {
    return this.inTurn(() => readPhoneSettings(this.root));
  }

  savePhoneSettings(settings: PhoneSettings): Promise<void> {
    return this.inTurn(async () => {
      await this.folders.readyToWrite();
      await savePhoneSettings(this.root, settings);
    });
  }

  private fileOf(ref: GameRef): ListedFile {
    return { ref, path: gamePath(this.root, ref) };
  }

  /** The stamp is taken first, so that a file replaced meanwhile is not taken for the one that was read. */
  private async read(path: string): Promise<Reading> {
    return { stamp: await fileStamp(path), saved: await readSavedGame(path, this.games) };
  }

  private writerOf({ ref, gameId, state, entries, cursor }: HeldGame): GameWriter {
    const path = gamePath(this.root, ref);
    const game = gameOf(path, gameId, this.games);
    return new GameWriter(this.root, ref, game, { state: parseState(path, game, state), entries, cursor });
  }

  private async addCampaign(campaign: string, files: CampaignFiles): Promise<void> {
    await writeCampaignFiles(this.root, campaign, files);
    await backUpCampaign(this.root, campaign, this.games);
  }

  /** For a long read: it sees every change asked for so far, and holds up no save. */
  private afterChanges<Value>(read: () => Promise<Value>): Promise<Value> {
    return this.lastChange.then(read).catch((error: Error) => {
      throw inPlainWords(error, `The library ${this.root}`);
    });
  }

  /** One job at a time, in the order asked. A failure does not hold up the next. */
  private inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.afterChanges(job);
    this.lastChange = result.catch(() => undefined);
    return result;
  }
}
