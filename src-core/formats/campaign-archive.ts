import type { Campaign } from '../campaign/campaign-state';
import { campaignGame } from '../campaign/game';
import { games } from './savable-games';
import { sumOf } from '../numbers';
import { skedaddle } from '../games/skedaddle/game';
import { checkSize, limits } from '../reading/limits';
import { FileError } from '../reading/parse-file';
import { checkPicture, TooManyPixelsError } from '../reading/picture-file';
import { parseSavedGame } from './saved-game';
import { checkFileCount, zipOf } from '../reading/zip';
import { TooNewError } from './versions';

/** A campaign's files, by their path in its folder. */
export type CampaignFiles = Record<string, Uint8Array>;

const CAMPAIGN_FILE = 'campaign.json';

/** The only paths that travel, so that no archive can write outside its campaign. */
export const CAMPAIGN_PATH =
  /^(campaign\.json|battles\/(?!campaign\.json$)[^./\\:\0][^/\\:\0]{0,199}\.json|images\/[\w-]{1,100}\.(png|jpeg|webp))$/;

/** As wide as any system's names, which are made safe afterwards. */
const ARCHIVED_PATH =
  /^(campaign\.json|battles\/(?!campaign\.json$)[^./][^/]*\.json|images\/[\w-]{1,100}\.(png|jpeg|webp))$/;

export interface UnpackedCampaign {
  files: CampaignFiles;
  campaign: Campaign;
  /** Why each damaged battle cannot be read. It travels all the same, so that nothing is lost. */
  problems: string[];
  /** How many of the files in `battles/` are games of the Saloon. */
  saloonGames: number;
}

/** Refuses to make a file that could not be imported. */
export async function packCampaign(files: CampaignFiles): Promise<Uint8Array> {
  checkFileCount('This campaign', Object.keys(files).length);
  const unzippedBytes = sumOf(Object.values(files), (bytes) => bytes.length);
  checkSize('This campaign', unzippedBytes, limits.unzippedBytes);
  const archive = await zipOf(files);
  checkSize('This campaign, zipped,', archive.length, limits.archiveBytes);
  return archive;
}

/** A damaged picture travels, but one that is too large to decode would stop the page that shows it. */
function refuseHugePictures(fileName: string, files: CampaignFiles): void {
  for (const [path, bytes] of Object.entries(files).filter(([name]) => name.startsWith('images/'))) {
    checkSize(`${fileName}: ${path}`, bytes.length, limits.pictureBytes);
    try {
      checkPicture(`${fileName}: ${path}`, bytes);
    } catch (error) {
      if (error instanceof TooManyPixelsError) throw error;
    }
  }
}

export async function unpackCampaign(fileName: string, bytes: Uint8Array): Promise<UnpackedCampaign> {
  checkSize(fileName, bytes.length, limits.archiveBytes);
  // Not at launch, which the library's thread shares with this file.
  const [{ unzipWithinLimits }, { withPortablePaths }] = await Promise.all([
    import('../reading/unzip'),
    import('./portable-paths'),
  ]);
  const archived = await unzipWithinLimits(fileName, bytes, ARCHIVED_PATH);
  const files = withPortablePaths(archived, [`battles/${CAMPAIGN_FILE}`]);
  refuseHugePictures(fileName, files);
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
