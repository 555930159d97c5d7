import { type FileHandle, open } from 'node:fs/promises';
import { z } from 'zod';
import { entryLabel, entryToUndo, historyEntrySchema } from '../../src-core/engine/history';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { parseSavedGame, type SavedGame } from '../../src-core/formats/saved-game';
import { type Phrase, phraseSchema } from '../../src-core/geometry/phrase';
import { checkSize, limits } from '../../src-core/reading/limits';
import { readSavedGame } from './disk';

const HISTORY_START = '\n  "entries": [';
const FILE_END = '\n  ]\n}\n';
const FIRST_READ_BYTES = 128 * 1024;

/** A saved game without its history, which is most of the file. */
export interface GameHead extends Omit<SavedGame, 'entries'> {
  /** Undefined where the file's head does not name it. */
  lastStep?: Phrase | null | undefined;
}

const placeSchema = z.object({ cursor: z.int().nonnegative(), lastStep: phraseSchema.nullable().optional() });

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), { position });
  return buffer.subarray(0, bytesRead);
}

async function textBeforeHistory(file: FileHandle, size: number): Promise<string> {
  for (let length = FIRST_READ_BYTES; ; length *= 4) {
    const bytes = await bytesAt(file, 0, Math.min(size, length));
    const historyAt = bytes.indexOf(HISTORY_START);
    if (historyAt >= 0) return bytes.toString('utf8', 0, historyAt);
    if (length >= size) throw new Error('The history was not found.');
  }
}

/** Entries are one to a line, so one is found without parsing the rest. */
function labelOfStep(bytes: Buffer, stepCount: number): Phrase | null {
  if (stepCount === 0) return null;
  let start = bytes.indexOf(HISTORY_START);
  for (let line = 0; line < stepCount && start >= 0; line++) start = bytes.indexOf(0x0a, start + 1);
  const text = bytes.toString('utf8', start, bytes.indexOf(0x0a, start + 1));
  return entryLabel(historyEntrySchema.parse(JSON.parse(text.replace(/,$/, ''))));
}

/** Throws unless the file is laid out as it was saved. */
async function readLaidOut(path: string, games: readonly AnyGame[], wantsStep: boolean): Promise<GameHead> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    checkSize(path, size, limits.savedGameBytes);
    const end = await bytesAt(file, size - FILE_END.length, FILE_END.length);
    if (end.toString() !== FILE_END) throw new Error('The end was not found.');
    const fields = `${await textBeforeHistory(file, size)} "entries": []`;
    const { cursor, lastStep } = placeSchema.parse(JSON.parse(`${fields} }`));
    const head = { ...parseSavedGame(path, `${fields}, "cursor": 0 }`, games), cursor, lastStep };
    if (wantsStep && lastStep === undefined)
      head.lastStep = labelOfStep(await bytesAt(file, 0, size), cursor);
    return head;
  } finally {
    await file.close();
  }
}

export function withLastStep(saved: SavedGame): GameHead {
  const last = entryToUndo(saved);
  return { ...saved, lastStep: last ? entryLabel(last) : null };
}

/** The state is checked, and that the file is not cut short. The history is not. */
export function readGameHead(
  path: string,
  games: readonly AnyGame[],
  { wantsStep = false } = {},
): Promise<GameHead> {
  return readLaidOut(path, games, wantsStep).catch(async () =>
    withLastStep(await readSavedGame(path, games)),
  );
}
