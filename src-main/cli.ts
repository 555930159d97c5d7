#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { description, version } from '../package.json';
import { checkCommand } from './commands/check';
import { rosterCommand } from './commands/roster';
import { simulateCommand } from './commands/simulate';
import { launch, type LaunchOptions } from './launch';
import { libraryOption } from './launch-options';

const packageFolder = fileURLToPath(new URL(/* @vite-ignore */ '../..', import.meta.url));

const program = new Command('sidewinder')
  .description(description)
  .version(version)
  .addOption(libraryOption())
  .option('--web', 'serve the app to a browser on this machine, instead of opening its window')
  .action(async (options: LaunchOptions) => void (await launch(packageFolder, options)));

program.addCommand(rosterCommand()).addCommand(checkCommand()).addCommand(simulateCommand());

program.parseAsync().catch((error: Error) => program.error(error.message));
