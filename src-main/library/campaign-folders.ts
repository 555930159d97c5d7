import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CAMPAIGN_PATH, type CampaignFiles } from '../../src-core/formats/campaign-archive';
import { FileError } from '../../src-core/reading/parse-file';
import { campaignRef } from '../../src-core/host/host';
import { exists, ifMissing, moveWithoutReplacing, writeSafely } from './disk';
import { gamePath } from './paths';

export const STAGING_PREFIX = '.incoming-';

export async function campaignFolders(root: string): Promise<string[]> {
  const entries = await readdir(root, { withFileTypes: true }).catch(ifMissing([]));
  const folders: string[] = [];
  for (const { name } of entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))) {
    if (await exists(gamePath(root, campaignRef(name)))) folders.push(name);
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
