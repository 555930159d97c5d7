import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { type Command, InvalidArgumentError } from 'commander';
import { ALL_WARBANDS } from '../../src-core/formats/roster/draft';
import { CODE_PAGES } from '../../src-core/reading/code-pages';

function knownEncoding(typed: string): string {
  const encoding = normalizeEncoding(typed);
  if (encoding && encoding !== 'replacement') return encoding;
  throw new InvalidArgumentError(`Give a code page, such as ${Object.keys(CODE_PAGES).join(', ')}.`);
}

/** What the app's preview would ask about a roster. */
export function withRosterOptions(command: Command): Command {
  return command
    .option(
      '--encoding <code page>',
      'for a roster that is not Unicode (default: windows-1252)',
      knownEncoding,
    )
    .option('--sheet <name>', 'which sheet of a workbook to read')
    .option(
      '--warband <name>',
      `which of a roster’s warbands to read, or “${ALL_WARBANDS}” to read them as one`,
    );
}
