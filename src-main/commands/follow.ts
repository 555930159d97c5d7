import { Command } from 'commander';
import type { FollowOptions } from './follow-recording';

export function followCommand(): Command {
  return new Command('follow')
    .description('say how the figures move in a recording of a table')
    .argument('<folder>', 'JPEG or PNG frames, in name order')
    .requiredOption(
      '--setup <file>',
      'JSON: the table’s size, its corners and its figures in the first frame',
    )
    .option('--stills', 'each frame is already a settled view')
    .option('--json', 'print the answer as JSON')
    .action(async (folder: string, options: FollowOptions) => {
      const { printRecording } = await import('./follow-recording');
      await printRecording(folder, options);
    });
}
