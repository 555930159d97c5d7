import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { FileError } from '../../src-core/reading/parse-file';
import { exists } from './disk';

/**
 * Makes a folder the first time it is needed, and never again. One that has gone was unplugged or moved,
 * and a new one in its place would split the library in two.
 */
export class LibraryFolders {
  private readonly seen = new Set<string>();

  constructor(private readonly root: string) {}

  noteSeen(campaign: string): void {
    this.seen.add(this.root).add(join(this.root, campaign));
  }

  async checkStillThere(campaign: string): Promise<void> {
    for (const folder of new Set([this.root, join(this.root, campaign)])) {
      if (this.seen.has(folder) && !(await exists(folder)))
        throw new FileError(`The folder ${folder} has gone. Plug its drive back in, or move it back.`);
    }
  }

  async readyToWrite(campaign = ''): Promise<void> {
    await this.checkStillThere(campaign);
    const folder = join(this.root, campaign);
    if (!this.seen.has(folder)) await mkdir(folder, { recursive: true });
    this.noteSeen(campaign);
  }
}
