import { decodeText } from './decode-text';
import { rulePackFormat } from './rule-pack';
import { savedGameFormat } from './saved-game';

export type FileKind = 'campaign' | 'saved-game' | 'rule-pack' | 'rules-sheet' | 'roster';

const OPENING_BYTES = 4096;

/** Which importer a file is for. It looks only at the name and the opening, so that importer can say what is damaged. */
export function kindOfFile(fileName: string, bytes: Uint8Array): FileKind {
  if (/\.sidewinder$/i.test(fileName)) return 'campaign';
  const opening = decodeText(bytes.subarray(0, OPENING_BYTES));
  const format = /"format"\s*:\s*"([\w-]+)"/.exec(opening)?.[1];
  if (format === savedGameFormat.name) return 'saved-game';
  if (format === rulePackFormat.name) return 'rule-pack';
  // A sheet of character types is a roster too; only weapons have these columns.
  return /(^|[,;\t])"?(dice|long range)"? *([,;\t]|$)/im.test(opening) ? 'rules-sheet' : 'roster';
}
