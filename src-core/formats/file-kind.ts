import { decodeText } from '../reading/decode-text';
import { limits } from '../reading/limits';
import { isWorkbookName } from './file-endings';
import { isMapName } from './map-name';
import { ROSTER_COLUMNS } from './roster/columns';
import { rulePackFormat } from './rule-pack';
import { columnsOf } from './rules-csv';
import { savedGameFormat } from './saved-game';
import { scenarioFormat } from './scenario-file';
import { cameraFormat, displayFormat, lastOpenFormat, phonesFormat } from './stored-settings';
import { likeliestHeader } from '../reading/grid';

export type FileKind =
  | 'campaign'
  | 'saved-game'
  | 'rule-pack'
  | 'scenario'
  | 'rules-sheet'
  | 'roster'
  | 'map'
  | 'picture'
  | 'display-settings'
  | 'camera-settings'
  | 'phone-settings'
  | 'last-open';

const OPENING_BYTES = 4096;
/** With the formats that people try and the app cannot read, so that they are told what to save instead. */
const PICTURE_NAME = /\.(jpe?g|jfif|png|webp|hei[cf]|tiff?|gif|bmp|avif)$/i;

/** A sheet of character types is a roster too; only weapons have dice or a range. */
function isWeaponSheet(opening: string): boolean {
  const { keys } = likeliestHeader(opening, columnsOf('weapons'));
  const isTelling = keys.has('dice') || keys.has('longRangeInches');
  return isTelling && keys.size >= likeliestHeader(opening, ROSTER_COLUMNS).keys.size;
}

/** Which importer a file is for. It looks only at the name and the opening, so that importer can say what is damaged. */
export function kindOfFile(fileName: string, bytes: Uint8Array): FileKind {
  if (/\.sidewinder$/i.test(fileName)) return 'campaign';
  if (isMapName(fileName)) return 'map';
  if (PICTURE_NAME.test(fileName)) return 'picture';
  if (isWorkbookName(fileName)) return 'roster';
  const opening = decodeText(bytes.subarray(0, OPENING_BYTES));
  // A tool that sorts keys puts the stamp anywhere.
  const stamped = opening.trimStart().startsWith('{')
    ? decodeText(bytes.subarray(0, limits.rulePackBytes))
    : '';
  const format = /"format"\s*:\s*"(sidewinder-[\w-]+)"/.exec(stamped)?.[1];
  if (format === savedGameFormat.name) return 'saved-game';
  if (format === rulePackFormat.name) return 'rule-pack';
  if (format === scenarioFormat.name) return 'scenario';
  if (format === displayFormat.name) return 'display-settings';
  if (format === cameraFormat.name) return 'camera-settings';
  if (format === phonesFormat.name) return 'phone-settings';
  if (format === lastOpenFormat.name) return 'last-open';
  if (/"(map_size|pixels_per_grid|line_of_sight)"\s*:/.test(opening)) return 'map';
  return isWeaponSheet(opening) ? 'rules-sheet' : 'roster';
}
