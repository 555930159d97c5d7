import type { GameState } from '../../src-core/engine/game';
import { entryLabel, type HistoryEntry } from '../../src-core/engine/history';
import type { AnyGame } from '../../src-core/formats/savable-games';
import {
  checkCursor,
  entryLine,
  parseState,
  type SavedGameHeader,
  savedGameFrame,
} from '../../src-core/formats/saved-game';
import type { Phrase } from '../../src-core/geometry/phrase';
import type { SaveDelta } from '../../src-core/host/host';
import { HostError } from '../../src-core/host/transport';
import { checkSize, limits } from '../../src-core/reading/limits';
import { FileError } from '../../src-core/reading/parse-file';

/** A game with each step already encoded, so that a save never serialises the steps before it. */
export interface EncodedGame {
  state: GameState;
  cursor: number;
  steps: { line: Buffer; label: Phrase }[];
}

export function encodeSteps(entries: readonly HistoryEntry[], firstIndex = 0): EncodedGame['steps'] {
  return entries.map((entry, offset) => ({
    line: Buffer.from(entryLine(entry, firstIndex + offset)),
    label: entryLabel(entry),
  }));
}

/** The game after a change, and its file. Refuses what could not be opened again, which no retry can mend. */
export function encodeSave(
  path: string,
  game: AnyGame,
  header: Omit<SavedGameHeader, 'cursor'>,
  earlierSteps: EncodedGame['steps'],
  { state, keptEntries, newEntries, cursor }: SaveDelta,
): { next: EncodedGame; bytes: Buffer } {
  try {
    if (keptEntries > earlierSteps.length) throw new FileError(`${path} would be left with steps missing.`);
    const steps = [...earlierSteps.slice(0, keptEntries), ...encodeSteps(newEntries, keptEntries)];
    checkCursor(path, cursor, steps.length);
    const next = { state: parseState(path, game, state), cursor, steps };
    const { head, tail } = savedGameFrame(
      { ...header, cursor, lastStep: steps[cursor - 1]?.label ?? null },
      state,
    );
    const bytes = Buffer.concat([Buffer.from(head), ...steps.map(({ line }) => line), Buffer.from(tail)]);
    checkSize(path, bytes.length, limits.savedGameBytes);
    return { next, bytes };
  } catch (error) {
    throw new HostError((error as Error).message, 'player');
  }
}
