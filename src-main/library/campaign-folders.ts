import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CAMPAIGN_PATH, type CampaignFiles } from '../../src-core/formats/campaign-archive';
import { FileError } from '../../src-core/reading/parse-file';
import { campaignRef } from '../../src-core/host/host';
import { backupFiles } from './backups';
import { exists, ifMissing, moveWithoutReplacing, writeSafely } from './disk';
import { gamePath } from './paths';

export const STAGING_PREFIX = '.incoming-';

/** Found at the top of a drive, and never readable. */
const SYSTEM_FOLDER = /^(\.|lost\+found$|System Volume Information$|\$RECYCLE\.BIN$)/i;

/** One whose file has gone still counts while it has backups. So does a folder that cannot be read, to say why. */
export async function isCampaign(root: string, folder: string): Promise<boolean> {
  const ref = campaignRef(folder);
  const hasFile = await exists(gamePath(root, ref)).catch(({ code }) => code !== 'ENOTDIR');
  return hasFile || (await backupFiles(root, ref)).length > 0;
}

export async function campaignFolders(root: string): Promise<string[]> {
  const folders: string[] = [];
  for (const name of await readdir(root).catch(ifMissing([]))) {
    if (!SYSTEM_FOLDER.test(name) && (await isCampaign(root, name))) folders.push(name);
  }
  return folders;
}

/** The campaign, its battles and its pictures; not its backups. */
export async function readCampaignFiles(root: string, campaign: string): Promise<CampaignFiles> {
  const ownFile = gamePath(root, campaignRef(campaign));
  if (!(await exists(ownFile))) throw new FileError(`${ownFile} is missing.`);
  const files: CampaignFiles = {};
  for (const folder of ['', 'battles/', 'images/']) {
    for (const name of await readdir(join(root, campaign, folder)).catch(ifMissing([]))) {
      const path = `${folder}${name}`;
      if (CAMPAIGN_PATH.test(path)) files[path] = await readFile(join(root, campaign, path));
    }
  }
  return files;
}

/** The campaign appears whole or not at all, and never in place of another. */
export async function writeCampaignFiles(
  root: string,
  campaign: string,
  files: CampaignFiles,
): Promise<void> {
  const staging = await mkdtemp(join(root, STAGING_PREFIX));
  try {
    for (const [path, bytes] of Object.entries(files)) await writeSafely(join(staging, path), bytes);
    await moveWithoutReplacing(staging, join(root, campaign));
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
