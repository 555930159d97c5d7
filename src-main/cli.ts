#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { description, version } from '../package.json';
import { checkCommand } from './commands/check';
import { followCommand } from './commands/follow';
import { rosterCommand } from './commands/roster';
import { simulateCommand } from './commands/simulate';
import { launch, type LaunchOptions } from './launch';

const packageFolder = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));

async function openApp(file: string | undefined, options: LaunchOptions): Promise<void> {
  if (file !== undefined && !existsSync(file)) {
    throw new Error(`${file} is neither a file nor a command. “sidewinder --help” lists the commands.`);
  }
  await launch(packageFolder, { ...options, file: file && resolve(file) });
}

const program = new Command('sidewinder')
  .description(description)
  .version(version)
  .argument('[file]', 'a campaign, roster, rule pack, scenario, map or picture to open')
  .helpCommand(true)
  .option('--library <dir>', 'the folder where campaigns live (default: Documents/Sidewinder)', (folder) =>
    resolve(folder),
  )
  .option('--web', 'serve the app to a browser on this machine, instead of opening its window')
  .action(openApp);

program
  .addCommand(rosterCommand())
  .addCommand(checkCommand())
  .addCommand(simulateCommand(join(packageFolder, 'out/main/battle-worker.js')))
  .addCommand(followCommand());

program.parseAsync().catch((error: Error) => program.error(error.message));
