import { z } from 'zod';
import type { GameState } from '../engine/game';
import { type HistoryEntry, historyEntrySchema } from '../engine/history';
import type { Phrase } from '../geometry/phrase';
import type { AnyGame } from './savable-games';
import { checkSize, limits } from '../reading/limits';
import { FileError, parseFile } from '../reading/parse-file';
import { parseJson } from '../reading/parse-json';
import { migrate, stamp, type StoredFormat } from './versions';

export const savedGameFormat: StoredFormat = { name: 'sidewinder-game', migrations: [] };

const headerSchema = z.object({
  id: z.string(),
  game: z.string(),
  createdAt: z.iso.datetime(),
  savedAt: z.iso.datetime(),
  /** Only where the clock had been put back: a time just after that of the save before. */
  orderMs: z.int().optional(),
  cursor: z.int().nonnegative(),
});

export type SavedGameHeader = z.infer<typeof headerSchema>;

export interface SavedGame extends SavedGameHeader {
  state: GameState;
  entries: HistoryEntry[];
}

/** Rises with each save of a game, whatever the clock does. */
export function saveOrderMs({ savedAt, orderMs }: Pick<SavedGameHeader, 'savedAt' | 'orderMs'>): number {
  return orderMs ?? Date.parse(savedAt);
}

export function gameOf(fileName: string, gameId: string, games: readonly AnyGame[]): AnyGame {
  const game = games.find(({ id }) => id === gameId);
  if (!game) throw new FileError(`${fileName}, field game: this Sidewinder has no game called "${gameId}".`);
  return game;
}

export function parseState(fileName: string, game: AnyGame, state: unknown): GameState {
  return parseFile(fileName, z.object({ state: game.stateSchema }), { state }).state;
}

export function checkCursor(fileName: string, cursor: number, entryCount: number): void {
  if (cursor > entryCount) {
    throw new FileError(`${fileName}, field cursor: step ${cursor} is past the last of ${entryCount}.`);
  }
}

const historySchema = headerSchema.extend({ entries: z.array(historyEntrySchema) });

export function parseSavedGame(fileName: string, text: string, games: readonly AnyGame[]): SavedGame {
  checkSize(fileName, text.length, limits.savedGameBytes);
  const content = migrate(fileName, savedGameFormat, parseJson(fileName, text));
  const history = parseFile(fileName, historySchema, content);
  checkCursor(fileName, history.cursor, history.entries.length);
  return { ...history, state: parseState(fileName, gameOf(fileName, history.game, games), content.state) };
}

/** The text around the entry lines, which are kept apart so that a step never serialises the steps before it. */
export function savedGameFrame(
  header: SavedGameHeader & { lastStep?: Phrase | null },
  state: unknown,
): { head: string; tail: string } {
  const fields = JSON.stringify({ ...stamp(savedGameFormat), ...header, state }, null, 2);
  return { head: `${fields.slice(0, -'\n}'.length)},\n  "entries": [`, tail: '\n  ]\n}\n' };
}

export function entryLine(entry: HistoryEntry, index: number): string {
  return `${index === 0 ? '' : ','}\n    ${JSON.stringify(entry)}`;
}
