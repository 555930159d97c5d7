import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { crashTrial } from './trial';

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

const { kills, seed } = new Command('crash-trial')
  .option('--kills <count>', 'how many times to kill the saving process', count, 500)
  .option('--seed <text>', 'decides the play and when each kill is sent', 'sidewinder')
  .parse()
  .opts();

const folder = mkdtempSync(join(tmpdir(), 'sidewinder-crash-'));
const { faults, ...counts } = await crashTrial(folder, kills, seed);
console.table({ ...counts, faults: faults.length });
if (faults.length === 0) rmSync(folder, { recursive: true });
else {
  console.error([...faults, `The library is kept in ${folder}.`].join('\n'));
  process.exitCode = 1;
}
