import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { limits } from '../../src-core/reading/limits';
import { readRoster, type RosterChoices, rosterSource } from '../../src-core/formats/roster/read-roster';
import { rosterCsv, rosterWorkbook } from '../../src-core/formats/roster/csv';
import { rosterJson } from '../../src-core/formats/roster/json';
import { rosterMarkdown } from '../../src-core/formats/roster/markdown';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import type { RuleSet } from '../../src-core/games/skedaddle/state/rule-set';
import type { Roster } from '../../src-core/games/skedaddle/state/warband';
import { characterWarnings } from '../../src-core/games/skedaddle/posse/warnings';
import { printable } from '../../src-core/reading/parse-file';
import { readInput } from './read-input';
import { withRosterOptions } from './roster-options';

const WRITERS = {
  json: rosterJson,
  // The next program in a pipe would take the byte-order mark for part of the first heading.
  csv: (roster, rules) => rosterCsv(roster, rules).replace(/^\uFEFF/, ''),
  md: rosterMarkdown,
  html: async (roster, rules) =>
    (await import('../../src-core/print/pages/roster-sheet')).rosterSheetPage(roster, rules),
  xlsx: rosterWorkbook,
} satisfies Record<string, (roster: Roster, rules: RuleSet) => string | Promise<string | Uint8Array>>;

async function convertRoster(
  path: string,
  { to, ...choices }: RosterChoices & { to: keyof typeof WRITERS },
): Promise<void> {
  if (to === 'xlsx' && process.stdout.isTTY)
    throw new Error('A workbook cannot be shown here. Send it to a file, with “> roster.xlsx”.');
  const rules = loadHouseRules();
  const source = await rosterSource(basename(path), await readInput(path, limits.spreadsheetBytes));
  const roster = readRoster(basename(path), source, rules, choices);
  const warnings = roster.members.flatMap((member) => characterWarnings(rules, roster.allegiance, member));
  for (const remark of [...roster.remarks, ...warnings]) console.error(`note: ${printable(remark)}`);
  const written = await WRITERS[to](roster, rules);
  if (typeof written === 'string') console.log(written.replace(/\n$/, ''));
  else process.stdout.write(written);
}

export function rosterCommand(): Command {
  return withRosterOptions(new Command('roster'))
    .description('print a roster in another format')
    .argument('<file>', 'the roster to read: .xlsx, CSV, JSON or a typed list')
    .addOption(
      new Option('--to <format>', 'the format to print').choices(Object.keys(WRITERS)).default('json'),
    )
    .action(convertRoster);
}
