import { stat } from 'node:fs/promises';
import { gameOf } from '../../src-core/formats/saved-game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import type { GameListing } from '../../src-core/host/host';
import type { GameRef } from '../../src-core/formats/game-ref';
import { fileStamp } from './disk';
import { gamePath } from './paths';
import { readGameHead } from './game-head';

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
      const { game: gameId, savedAt, state } = await readGameHead(path, this.games);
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
