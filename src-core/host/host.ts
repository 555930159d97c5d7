import { z } from 'zod';
import type { GameSummary } from '../engine/game';
import { historyEntrySchema } from '../engine/history';
import { fileNameSchema, type GameRef, gameRefSchema } from '../formats/game-ref';
import type { SavedGame } from '../formats/saved-game';
import type { Warband } from '../games/skedaddle/state/warband';
import { type DisplaySettings, displaySettingsSchema } from '../formats/display-settings';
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

export const hostInputSchemas = {
  createGame: z.object({ campaign: fileNameSchema, gameId: z.string(), state: z.unknown() }),
  openGame: gameRefSchema,
  saveGame: z.object({ ref: gameRefSchema, lease: z.string(), delta: saveDeltaSchema }),
  listGames: z.object({ campaign: fileNameSchema }),
  deleteGame: gameRefSchema,
  undeleteGame: gameRefSchema,
  listBackups: gameRefSchema,
  restoreBackup: z.object({ ref: gameRefSchema, name: fileNameSchema }),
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
};

/** The first three are thinned out as play goes on. The last two are kept for good. */
export type BackupKind = 'recent' | 'hourly' | 'daily' | 'before-deletion' | 'replaced';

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
  /** A campaign's warbands, whole, so that one can be brought back by itself. */
  warbands: Warband[];
}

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
}

interface HostOutputs {
  createGame: GameRef;
  openGame: OpenResult;
  saveGame: void;
  listGames: GameListing[];
  deleteGame: void;
  undeleteGame: void;
  listBackups: Backup[];
  /** The name of the backup that undoes it, or null where there was no file to replace. */
  restoreBackup: string | null;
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
}

export type HostCall = keyof typeof hostInputSchemas;
export type HostInput<Call extends HostCall> = z.infer<(typeof hostInputSchemas)[Call]>;

/** All that the page may ask of the disk. */
export type Host = { [Call in HostCall]: (input: HostInput<Call>) => Promise<HostOutputs[Call]> };
