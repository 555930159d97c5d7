import { basename } from 'node:path';
import { Command } from 'commander';
import { inspectFile } from '../../src-core/formats/inspect';
import { limits } from '../../src-core/formats/limits';
import { readInput } from './read-input';

async function checkFile(path: string, { json }: { json?: boolean }): Promise<void> {
  try {
    // No file may be larger than a saved game, and each importer then applies its own limit.
    const report = inspectFile(basename(path), await readInput(path, limits.savedGameBytes));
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
  return new Command('check')
    .description('say what a file holds, or why it cannot be read')
    .argument('<file>', 'any file that the app opens')
    .option('--json', 'print the answer as JSON')
    .action(checkFile);
}
