import { basename } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { inspectFile, type InspectOptions } from '../../src-core/formats/inspect';
import { limits } from '../../src-core/reading/limits';
import { readInput } from './read-input';
import { withRosterOptions } from './roster-options';

function positiveNumber(typed: string): number {
  const value = Number(typed);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('Give a number above 0, such as 1.5.');
}

async function checkFile(
  path: string,
  { json, ...options }: InspectOptions & { json?: boolean },
): Promise<void> {
  try {
    // No file may be larger than a saved game, and each importer then applies its own limit.
    const report = await inspectFile(basename(path), await readInput(path, limits.savedGameBytes), options);
    if (json) return console.log(JSON.stringify({ ok: true, ...report }, null, 2));
    console.log(
      [`${basename(path)} holds ${report.summary}.`, ...report.notes.map((note) => `note: ${note}`)].join(
        '\n',
      ),
    );
  } catch (error) {
    if (json) console.log(JSON.stringify({ ok: false, error: (error as Error).message }, null, 2));
    throw error;
  }
}

export function checkCommand(): Command {
  return withRosterOptions(new Command('check'))
    .description('say what a file holds, or why it cannot be read')
    .argument('<file>', 'any file that the app opens')
    .option('--json', 'print the answer as JSON')
    .option('--cell-inches <inches>', 'the size of a Universal VTT map’s cell (default: 1)', positiveNumber)
    .action(checkFile);
}
