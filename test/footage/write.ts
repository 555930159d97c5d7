import { Command } from 'commander';
import { writeFolder } from './clips';
import { Stage } from './stage';
import { story } from './story';

const program = new Command('npx tsx test/footage/write.ts')
  .description('Renders a game as JPEG frames, with setup.json for `sidewinder follow` and truth.json.')
  .argument('<folder>')
  .option('--seed <seed>', 'any text', 'tune-1')
  .option('--tilt <degrees>', 'from straight down', Number, 0)
  .option('--events <count>', 'how many things happen', Number, 30)
  .option('--pixels <size>', 'the size of a frame', '1920x1080')
  .option('--stills', 'one settled frame for each event')
  .parse();

const { seed, tilt, events, pixels, stills = false } = program.opts();
const stage = new Stage({ seed, tilt, pixels: pixels.split('x').map(Number) });
await writeFolder(program.args[0], stage, story(stage), events, stills);
