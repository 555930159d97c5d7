import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { camera } from './camera';
import type { CameraOptions } from './camera-games';
import { cameraWindow } from './camera-window';
import { drag } from './drag';
import { engine } from './engine';
import { evening } from './evening';
import { type Figure, judged } from './figures';
import { launch } from './launch';
import { phones } from './phones';

const PARTS: Record<string, (options: CameraOptions) => Promise<Figure[]>> = {
  drag,
  launch,
  evening,
  engine,
  phones,
  camera: async (options) => [...(await camera(options)), ...(options.stills ? [] : await cameraWindow())],
};

const program = new Command('npm run bench --')
  .description(
    'Measures the app against baselines from the same run. Every part but engine and camera --stills needs a display.',
  )
  .addArgument(new Argument('[parts...]', 'which to run').choices(Object.keys(PARTS)))
  .option('--json', 'print JSON')
  .option('--seeds <name>', 'camera: held for measuring, or tune for tuning', 'held')
  .option('--moves <count>', 'camera: how many rendered moves', Number, 500)
  .option('--board-moves <count>', 'camera: how many moves on each board at each angle', Number, 12)
  .option('--stills', 'camera: only the settled views, which is quicker')
  .option('--failures [folder]', 'camera: list each failure, and keep its pictures in the folder')
  .option('--chess <folder>', 'camera: where chess.avi and chess-setup.json are', '../shared/samples/camera')
  .parse();

const figures = [];
for (const part of program.args.length > 0 ? program.args : Object.keys(PARTS)) {
  console.error(`Measuring ${part}…`);
  figures.push(...(await PARTS[part](program.opts())).map(judged));
}

const machine = `${cpus().length} × ${cpus()[0].model}`;
if (program.opts().json) console.log(JSON.stringify({ machine, figures }, null, 2));
else {
  console.log(machine);
  for (const { name, unit, value, baseline, against, ratio, aim, met } of figures) {
    const verdict = aim === null ? '' : `; ${met ? 'meets' : 'MISSES'} the aim of ${Number(aim.toFixed(3))}`;
    console.log(`${name}: ${value} ${unit}, ${ratio} times ${against} (${baseline} ${unit})${verdict}`);
  }
}
