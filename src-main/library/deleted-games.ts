import { readdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { GameRef } from '../../src-core/formats/game-ref';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { CAMPAIGN_ID, campaignRef } from '../../src-core/host/host';
import { exists, moveWithoutReplacing, readableJsonNames, writeSafely } from './disk';
import type { ListedFile } from './listings';
import { asideFolder, backupsFolder, battlesFolder, gamePath, jsonPath, timeName } from './paths';
import { latestSoundCopy } from './recovery';

function deletedPath(root: string, { campaign, id }: GameRef): string {
  return jsonPath(asideFolder(root, campaign, 'deleted'), id);
}

export async function moveToDeleted(root: string, ref: GameRef, now: Date): Promise<void> {
  const deleted = deletedPath(root, ref);
  const aside = jsonPath(asideFolder(root, ref.campaign, 'replaced'), `${ref.id}-${timeName(now)}`);
  // Checked first, so that deleting twice does not push the game out of the deleted ones.
  if ((await exists(gamePath(root, ref))) && (await exists(deleted)))
    await moveWithoutReplacing(deleted, aside);
  await moveWithoutReplacing(gamePath(root, ref), deleted);
}

/** A game whose file went by other means comes back from its latest backup. */
export async function bringBackGame(root: string, ref: GameRef, games: readonly AnyGame[]): Promise<void> {
  const [deleted, path] = [deletedPath(root, ref), gamePath(root, ref)];
  const hasFile = (await exists(deleted)) || (await exists(path));
  const copy = hasFile ? null : await latestSoundCopy(root, ref, games);
  await (copy ? writeSafely(path, await readFile(copy.path)) : moveWithoutReplacing(deleted, path));
}

/** The file that each game of a campaign would come back from. */
export async function deletedFiles(
  root: string,
  campaign: string,
  games: readonly AnyGame[],
): Promise<ListedFile[]> {
  const present = new Set([CAMPAIGN_ID, ...(await readableJsonNames(battlesFolder(root, campaign)))]);
  const deleted = new Set(await readableJsonNames(asideFolder(root, campaign, 'deleted')));
  const backedUp = await readdir(dirname(backupsFolder(root, campaignRef(campaign)))).catch(() => []);
  const files: ListedFile[] = [];
  for (const id of new Set([...deleted, ...backedUp])) {
    if (present.has(id)) continue;
    const ref = { campaign, id };
    const path = deleted.has(id) ? deletedPath(root, ref) : (await latestSoundCopy(root, ref, games))?.path;
    if (path) files.push({ ref, path });
  }
  return files;
}
