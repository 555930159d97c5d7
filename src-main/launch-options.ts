import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Option } from 'commander';

/** The desktop app prints this once its window is up, which tells the launcher that Electron works here. */
export const WINDOW_OPEN_LINE = 'Sidewinder is open.';

/** Chromium's sandbox refuses to run as root. */
export const IS_ROOT = process.getuid?.() === 0;

export function electronArguments(packageFolder: string, library: string): string[] {
  return [packageFolder, ...(IS_ROOT ? ['--no-sandbox'] : []), `--library=${library}`];
}

export function libraryOption(): Option {
  return new Option('--library <dir>', 'the folder where campaigns live')
    .default(join(homedir(), 'Documents', 'Sidewinder'), 'Documents/Sidewinder')
    .argParser((folder) => resolve(folder));
}
