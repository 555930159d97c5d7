import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option } from 'commander';

/** The desktop app prints this once its window is up, which tells the launcher that Electron works here. */
export const WINDOW_OPEN_LINE = 'Sidewinder is open.';

export function libraryOption(): Option {
  return new Option('--library <dir>', 'the folder where campaigns live')
    .default(join(homedir(), 'Documents', 'Sidewinder'), 'Documents/Sidewinder')
    .argParser((folder) => resolve(folder));
}
