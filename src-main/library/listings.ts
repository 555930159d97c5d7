import { open, stat } from 'node:fs/promises';
import { gameOf, parseSavedGame, type SavedGame } from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import type { GameListing } from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import { fileStamp, gamePath, readSavedGame } from './disk';

const HISTORY_START = '\n  "entries": [';
const FILE_END = '\n  ]\n}\n';
const HEAD_BYTES = 512 * 1024;

/** The game without its history, which is most of the file. Null unless the file is laid out as it was saved. */
async function readHead(path: string, games: readonly AnyGame[]): Promise<SavedGame | null> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const head = Buffer.alloc(Math.min(size, HEAD_BYTES));
    const end = Buffer.alloc(FILE_END.length);
    await Promise.all([file.read(head, { position: 0 }), file.read(end, { position: size - end.length })]);
    const historyAt = head.indexOf(HISTORY_START);
    if (historyAt < 0 || end.toString() !== FILE_END) return null;
    return parseSavedGame(path, `${head.toString('utf8', 0, historyAt)} "entries": [], "cursor": 0 }`, games);
  } finally {
    await file.close();
  }
}

/** The lines of Home's list and the campaigns' list. A file is read again only once it has changed. */
export class Listings {
  private readonly known = new Map<string, { stamp: string | null; listing: GameListing }>();

  constructor(
    private readonly root: string,
    private readonly games: readonly AnyGame[],
  ) {}

  /** Latest first. */
  async of(refs: readonly GameRef[]): Promise<GameListing[]> {
    const listings: GameListing[] = [];
    for (const ref of refs) listings.push(await this.listing(ref));
    return listings.sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  }

  private async listing(ref: GameRef): Promise<GameListing> {
    const path = gamePath(this.root, ref);
    try {
      const stamp = await fileStamp(path);
      const known = this.known.get(path);
      if (known?.stamp === stamp) return known.listing;
      const head = await readHead(path, this.games).catch(() => null);
      const { game: gameId, savedAt, state } = head ?? (await readSavedGame(path, this.games));
      const summary = gameOf(path, gameId, this.games).summarize(state);
      const listing = { ...summary, ref, gameId, savedAt, problem: null };
      this.known.set(path, { stamp, listing });
      return listing;
    } catch (error) {
      const savedAt = (await stat(path).catch(() => ({ mtime: new Date() }))).mtime.toISOString();
      const summary = { title: `${ref.id}.json`, progress: 'Cannot be read', finished: false };
      return { ...summary, ref, gameId: null, savedAt, problem: (error as Error).message };
    }
  }
}
