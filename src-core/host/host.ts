import { z } from 'zod';
import type { GameSummary } from '../engine/game';
import { historyEntrySchema } from '../engine/history';
import { fileNameSchema, type GameRef, gameRefSchema } from '../formats/game-ref';
import type { SavedGame } from '../formats/saved-game';
import type { Warband } from '../games/skedaddle/state/warband';
import { type CameraSettings, cameraSettingsSchema } from '../formats/camera-settings';
import { type DisplaySettings, displaySettingsSchema } from '../formats/display-settings';
import { type PhoneSettings, phoneSettingsSchema } from '../formats/phone-settings';
import type { Phrase } from '../geometry/phrase';

/** Where one-off games live, so that nobody has to make a campaign first. */
export const DEFAULT_CAMPAIGN = 'default';

/** A campaign is itself a saved game, under this id. */
export const CAMPAIGN_ID = 'campaign';

export function campaignRef(campaign: string): GameRef {
  return { campaign, id: CAMPAIGN_ID };
}

/** What has changed since the last save. Sending it twice does no harm. */
const saveDeltaSchema = z.object({
  state: z.unknown(),
  keptEntries: z.int().nonnegative(),
  newEntries: z.array(historyEntrySchema),
  cursor: z.int().nonnegative(),
});

export type SaveDelta = z.infer<typeof saveDeltaSchema>;

/** A whole game as a page holds it. */
const heldGameSchema = z.object({
  ref: gameRefSchema,
  gameId: z.string(),
  state: z.unknown(),
  entries: z.array(historyEntrySchema).readonly(),
  cursor: z.int().nonnegative(),
});

export type HeldGame = z.infer<typeof heldGameSchema>;

const copySchema = z.object({ ref: gameRefSchema, name: fileNameSchema });

export const hostInputSchemas = {
  createGame: z.object({ campaign: fileNameSchema, gameId: z.string(), state: z.unknown() }),
  openGame: gameRefSchema,
  saveGame: z.object({ ref: gameRefSchema, lease: z.string(), delta: saveDeltaSchema }),
  reclaimGame: heldGameSchema.extend({ overrule: z.boolean() }),
  setGameAside: heldGameSchema,
  listGames: z.object({ campaign: fileNameSchema }),
  listDeletedGames: z.object({ campaign: fileNameSchema }),
  deleteGame: gameRefSchema,
  undeleteGame: gameRefSchema,
  listBackups: gameRefSchema,
  restoreBackup: copySchema,
  readBackup: copySchema,
  backUpOpenGames: z.object({}),
  listConflictedCopies: gameRefSchema,
  setConflictedCopyAside: copySchema,
  lastOpenGame: z.object({}),
  readGame: gameRefSchema,
  listCampaigns: z.object({}),
  copyCampaign: z.object({ from: fileNameSchema, to: fileNameSchema }),
  exportCampaign: z.object({ campaign: fileNameSchema }),
  importCampaign: z.object({ campaign: fileNameSchema, fileName: z.string(), base64: z.string() }),
  addPicture: z.object({ campaign: fileNameSchema, dataUrl: z.string() }),
  readPicture: z.object({ campaign: fileNameSchema, name: fileNameSchema }),
  readDisplaySettings: z.object({}),
  saveDisplaySettings: displaySettingsSchema,
  readCameraSettings: z.object({}),
  saveCameraSettings: cameraSettingsSchema,
  readPhoneSettings: z.object({}),
  savePhoneSettings: phoneSettingsSchema,
};

/** The first three are thinned out as play goes on, and the rest never are. The last is a sync tool's. */
export type BackupKind = 'recent' | 'hourly' | 'daily' | 'before-deletion' | 'replaced' | 'conflicted';

export interface Backup {
  name: string;
  kind: BackupKind;
  savedAt: string;
  summary: GameSummary;
  stepCount: number;
  lastStep: string | null;
  /** The last step again, where it holds a length. */
  lastStepPhrase?: Phrase;
  /** A battle's sides. */
  sides: { name: string; standing: number }[];
  /** A campaign's warbands. */
  warbands: Warband[];
  /** How far each one's story has got, by its id. */
  recordLengths: Record<string, number>;
}

/** What a player needs to tell one version of a game from another. */
export type GameVersion = Omit<Backup, 'name' | 'kind'>;

/** Nothing, unless a backup could not be written. */
export type BackupTrouble = { backupProblem: string } | undefined;

export type ReclaimResult =
  { outcome: 'reclaimed'; lease: string } | { outcome: 'differs'; onDisk: GameVersion };

export type OpenResult =
  /** Only the latest lease may save, so two windows cannot weave their histories together. */
  | { outcome: 'opened'; saved: SavedGame; lease: string }
  | { outcome: 'unreadable'; message: string; backup: Backup | null; isMissing: boolean };

export interface GameListing extends GameSummary {
  ref: GameRef;
  /** Null where the file cannot be read. */
  gameId: string | null;
  savedAt: string;
  /** Why the file cannot be read. Opening it all the same offers a backup. */
  problem: string | null;
  /** The game that it was saved as, where its name is that game's with something added. */
  copyOfId?: string;
}

interface HostOutputs {
  createGame: GameRef;
  openGame: OpenResult;
  saveGame: BackupTrouble;
  /** A new lease on the game as the page last saved it. `overrule` sets aside any other version on disk. */
  reclaimGame: ReclaimResult;
  /** Keeps a version that the player gave up, as a backup. */
  setGameAside: void;
  listGames: GameListing[];
  /** With those whose file has gone by other means, but which have a backup. */
  listDeletedGames: GameListing[];
  deleteGame: void;
  undeleteGame: void;
  listBackups: Backup[];
  /** Its state, without its history. */
  readBackup: SavedGame['state'];
  /** The name of the backup that undoes it, or null where there was no file to replace. */
  restoreBackup: string | null;
  /** Backs up the steps that were waiting for the next timed backup. */
  backUpOpenGames: BackupTrouble;
  listConflictedCopies: Backup[];
  setConflictedCopyAside: void;
  /** A campaign's own ref where none of its battles is open. */
  lastOpenGame: GameRef | null;
  /** For looking only: it takes no lease. */
  readGame: SavedGame;
  listCampaigns: GameListing[];
  copyCampaign: void;
  /** The `.sidewinder` file, in base64. */
  exportCampaign: string;
  importCampaign: void;
  /** The picture's name. */
  addPicture: string;
  /** A data URL. */
  readPicture: string | null;
  readDisplaySettings: DisplaySettings;
  saveDisplaySettings: void;
  readCameraSettings: CameraSettings;
  saveCameraSettings: void;
  readPhoneSettings: PhoneSettings;
  savePhoneSettings: void;
}

export type HostCall = keyof typeof hostInputSchemas;
export type HostInput<Call extends HostCall> = z.infer<(typeof hostInputSchemas)[Call]>;

/** All that the page may ask of the disk. */
export type Host = { [Call in HostCall]: (input: HostInput<Call>) => Promise<HostOutputs[Call]> };
