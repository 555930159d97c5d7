import { cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { camera } from './camera';
import type { CameraOptions } from './camera-games';
import { cameraWindow } from './camera-window';
import { computer, COMPUTER_ROWS, type ComputerOptions } from './computer';
import { drag } from './drag';
import { engine } from './engine';
import { evening } from './evening';
import { type Figure, figureLine, judged, type Rate, rateLine } from './figures';
import { launch } from './launch';
import { phones } from './phones';

const PARTS: Record<string, (options: CameraOptions & ComputerOptions) => Promise<(Figure | Rate)[]>> = {
  drag,
  launch,
  evening,
  engine,
  phones,
  computer,
  camera: async (options) => [...(await camera(options)), ...(options.stills ? [] : await cameraWindow())],
};

function positive(text: string) {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

const program = new Command('npm run bench --')
  .description(
    'Measures the app against baselines from the same run. It needs a display, except for engine, camera --stills and the computer’s rows other than forecast.',
  )
  .addArgument(new Argument('[parts...]', 'which to run').choices(Object.keys(PARTS)))
  .option('--json', 'print JSON')
  .option('--seeds <name>', 'camera and computer: held for measuring, or tune for tuning', 'held')
  .option('--moves <count>', 'camera: how many rendered moves', Number, 500)
  .option('--board-moves <count>', 'camera: how many moves on each board at each angle', Number, 12)
  .option('--stills', 'camera: only the settled views, which is quicker')
  .option('--failures [folder]', 'camera: list each failure, and keep its pictures in the folder')
  .option('--chess <folder>', 'camera: where chess.avi and chess-setup.json are', '../shared/samples/camera')
  .addOption(
    new Option('--rows <rows...>', 'computer: which to measure')
      .choices(COMPUTER_ROWS)
      .default(COMPUTER_ROWS),
  )
  .option('--scale <factor>', 'computer: multiplies the number of games', positive, 1)
  .option('--memory-battles <count>', 'computer: how many battles the memory row plays', (text) =>
    Math.ceil(positive(text)),
  )
  .parse();

const figures = [];
for (const part of program.args.length > 0 ? program.args : Object.keys(PARTS)) {
  console.error(`Measuring ${part}…`);
  const measured = await PARTS[part](program.opts());
  figures.push(...measured.map((figure) => ('baseline' in figure ? judged(figure) : figure)));
}

const machine = `${cpus().length} × ${cpus()[0].model}`;
if (program.opts().json) console.log(JSON.stringify({ machine, figures }, null, 2));
else {
  console.log(machine);
  for (const figure of figures) console.log('baseline' in figure ? figureLine(figure) : rateLine(figure));
}
