import { stat } from 'node:fs/promises';
import { gameOf } from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import type { GameListing } from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import { isCopyName } from './conflicted-copies';
import { inPlainWords } from './disk-errors';
import { exists, fileStamp } from './disk';
import { readGameHead } from './game-head';

export interface ListedFile {
  ref: GameRef;
  path: string;
}

/** The lines of Home's list and the campaigns' list. A file is read again only once it has changed. */
export class Listings {
  private readonly known = new Map<string, { stamp: string | null; listing: GameListing }>();

  constructor(private readonly games: readonly AnyGame[]) {}

  /** Latest first. */
  async of(files: readonly ListedFile[]): Promise<GameListing[]> {
    const listings: GameListing[] = [];
    for (const file of files) listings.push(await this.listing(file));
    return listings.sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  }

  private async listing({ ref, path }: ListedFile): Promise<GameListing> {
    try {
      const stamp = await fileStamp(path);
      const known = this.known.get(path);
      if (known?.stamp === stamp) return known.listing;
      const { id, game: gameId, savedAt, state } = await readGameHead(path, this.games);
      const summary = gameOf(path, gameId, this.games).summarize(state);
      const listing: GameListing = { ...summary, ref, gameId, savedAt, problem: null };
      if (isCopyName(ref.id, id)) listing.copyOfId = id;
      this.known.set(path, { stamp, listing });
      return listing;
    } catch (error) {
      const savedAt = (await stat(path).catch(() => ({ mtime: new Date() }))).mtime.toISOString();
      const progress = (await exists(path).catch(() => true))
        ? 'Cannot be read'
        : 'Missing: open it to recover';
      const summary = { title: `${ref.id}.json`, progress, finished: false };
      return { ...summary, ref, gameId: null, savedAt, problem: inPlainWords(error as Error, path).message };
    }
  }
}
