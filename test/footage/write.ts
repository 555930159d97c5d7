import { Command, Option } from 'commander';
import { boardGame, BOARDS } from './boards';
import { writeFolder } from './clips';
import { skirmish } from './story';

const program = new Command('npx tsx test/footage/write.ts')
  .description('Renders a game as JPEG frames, with setup.json for `sidewinder follow` and truth.json.')
  .argument('<folder>')
  .option('--seed <seed>', 'any text', 'tune-1')
  .option('--tilt <degrees>', 'from straight down', Number, 0)
  .option('--events <count>', 'how many things happen', Number, 30)
  .option('--pixels <size>', 'the size of a frame', '1920x1080')
  .addOption(new Option('--board <name>', 'a board game at 640x480 instead').choices(Object.keys(BOARDS)))
  .option('--stills', 'one settled frame for each event')
  .parse();

const { seed, tilt, events, pixels, board, stills = false } = program.opts();
const { stage, happenings } = board
  ? boardGame(board, seed, tilt)
  : skirmish({ seed, tilt, pixels: pixels.split('x').map(Number) });
await writeFolder(program.args[0], stage, happenings, events, stills);
