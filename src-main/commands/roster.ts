import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { limits } from '../../src-core/reading/limits';
import { readRoster } from '../../src-core/formats/roster/read-roster';
import { rosterCsv } from '../../src-core/formats/roster/csv';
import { rosterJson } from '../../src-core/formats/roster/json';
import { rosterMarkdown } from '../../src-core/formats/roster/markdown';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import type { RuleSet } from '../../src-core/games/skedaddle/state/rule-set';
import type { Roster } from '../../src-core/games/skedaddle/state/warband';
import { characterWarnings } from '../../src-core/games/skedaddle/posse/warnings';
import { readInput } from './read-input';

const WRITERS = {
  json: rosterJson,
  // The next program in a pipe would take the byte-order mark for part of the first heading.
  csv: (roster, rules) => rosterCsv(roster, rules).replace(/^\uFEFF/, ''),
  md: rosterMarkdown,
  html: async (roster, rules) =>
    (await import('../../src-core/print/pages/roster-sheet')).rosterSheetPage(roster, rules),
} satisfies Record<string, (roster: Roster, rules: RuleSet) => string | Promise<string>>;

async function convertRoster(path: string, { to }: { to: keyof typeof WRITERS }): Promise<void> {
  const rules = loadHouseRules();
  const roster = readRoster(basename(path), await readInput(path, limits.spreadsheetBytes), rules);
  const warnings = roster.members.flatMap((member) => characterWarnings(rules, roster.allegiance, member));
  for (const remark of [...roster.remarks, ...warnings]) console.error(`note: ${remark}`);
  console.log((await WRITERS[to](roster, rules)).replace(/\n$/, ''));
}

export function rosterCommand(): Command {
  return new Command('roster')
    .description('print a CSV or JSON roster in another format')
    .argument('<file>', 'the roster to read')
    .addOption(
      new Option('--to <format>', 'the format to print').choices(Object.keys(WRITERS)).default('json'),
    )
    .action(convertRoster);
}
