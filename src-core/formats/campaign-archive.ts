import { type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import type { Campaign } from '../campaign/campaign-state';
import { campaignGame } from '../campaign/game';
import { games } from '../games';
import { skedaddle } from '../skedaddle/game';
import { checkSize, limits } from './limits';
import { FileError } from './parse-file';
import { parseSavedGame } from './saved-game';
import { TooNewError } from './versions';

/** A campaign's files, by their path in its folder. */
export type CampaignFiles = Record<string, Uint8Array>;

const CAMPAIGN_FILE = 'campaign.json';

/** The only paths that travel, so that no archive can write outside its campaign. */
export const CAMPAIGN_PATH =
  /^(campaign\.json|battles\/[^./\\:\0][^/\\:\0]{0,199}\.json|images\/[\w-]{1,100}\.(png|jpeg|webp))$/;

export interface UnpackedCampaign {
  files: CampaignFiles;
  campaign: Campaign;
  /** Why each damaged battle cannot be read. It travels all the same, so that nothing is lost. */
  problems: string[];
  /** How many of the files in `battles/` are games of the Saloon. */
  saloonGames: number;
}

/** Refuses to make a file that could not be imported. */
export function packCampaign(files: CampaignFiles): Uint8Array {
  const archive = zipSync(files);
  const unzippedBytes = Object.values(files).reduce((total, bytes) => total + bytes.length, 0);
  checkSize('This campaign', unzippedBytes, limits.unzippedBytes);
  checkSize('This campaign, zipped,', archive.length, limits.archiveBytes);
  return archive;
}

function unzipWithinLimits(fileName: string, bytes: Uint8Array): CampaignFiles {
  const total = { files: 0, bytes: 0 };
  const admit = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (++total.files > limits.archiveFiles) {
      throw new FileError(`${fileName} holds more than the limit of ${limits.archiveFiles} files.`);
    }
    checkSize(`${fileName}, unzipped,`, (total.bytes += originalSize), limits.unzippedBytes);
    if (/^[/\\]|(^|[/\\])\.\.([/\\]|$)/.test(name))
      throw new FileError(`${fileName} holds “${name}”, which points outside its campaign.`);
    return false;
  };
  try {
    // The first pass reads only the directory, so a refusal costs no unzipping.
    unzipSync(bytes, { filter: admit });
    return unzipSync(bytes, { filter: ({ name }) => CAMPAIGN_PATH.test(name) });
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(
      `${fileName} is not a Sidewinder campaign, or is damaged: ${(error as Error).message}.`,
    );
  }
}

export function unpackCampaign(fileName: string, bytes: Uint8Array): UnpackedCampaign {
  checkSize(fileName, bytes.length, limits.archiveBytes);
  const files = unzipWithinLimits(fileName, bytes);
  const read = (path: string): ReturnType<typeof parseSavedGame> =>
    parseSavedGame(`${fileName}: ${path}`, new TextDecoder().decode(files[path]), games);
  if (!files[CAMPAIGN_FILE])
    throw new FileError(`${fileName} is not a Sidewinder campaign: it has no ${CAMPAIGN_FILE}.`);
  const { game, state } = read(CAMPAIGN_FILE);
  if (game !== campaignGame.id)
    throw new FileError(`${fileName}: ${CAMPAIGN_FILE}, field game: this is not a campaign.`);

  const problems: string[] = [];
  let saloonGames = 0;
  for (const path of Object.keys(files).filter((name) => name.startsWith('battles/'))) {
    try {
      if (read(path).game !== skedaddle.id) saloonGames++;
    } catch (error) {
      if (error instanceof TooNewError) throw error;
      problems.push((error as Error).message);
    }
  }
  return { files, campaign: state as Campaign, problems, saloonGames };
}
