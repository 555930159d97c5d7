import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ElectronApplication } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { openGround } from '../../src-core/games/skedaddle/rules/ready-town';
import { Library } from '../../src-main/library/library';
import { scene } from '../core/games/skedaddle/scene';
import { cameraSign, fakeCamera } from '../e2e/camera-page';
import { Sidewinder } from '../e2e/harness';
import { writeMjpeg } from '../footage/clips';
import type { Figure } from './figures';
import { removeFolder } from './windows';

const QUIET_MS = 7000;
const FRAME_MS = 200;
const MOVES = [
  { name: 'Deputy', from: { x: 10, y: 20 }, to: { x: 15, y: 22 } },
  { name: 'Thug', from: { x: 34, y: 24 }, to: { x: 29, y: 21 } },
  { name: 'Bandit', from: { x: 30, y: 10 }, to: { x: 25, y: 13 } },
];

/** Notes when a frame for the worker last differed much from the one before, and so how long each new step took. */
function watchDelays() {
  const delays = [];
  const small = new OffscreenCanvas(32, 18).getContext('2d', { willReadFrequently: true });
  let [before, leftAt] = [null, NaN];
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker, inputs) {
      if (inputs[0].frame) {
        const at = performance.now();
        small.drawImage(inputs[0].frame, 0, 0, 32, 18);
        const { data } = small.getImageData(0, 0, 32, 18);
        if (before && data.filter((level, index) => Math.abs(level - before[index]) > 40).length > 3)
          leftAt = at;
        before = data;
      }
      return Reflect.apply(post, worker, inputs);
    },
  });
  new MutationObserver(() => requestAnimationFrame(() => delays.push(performance.now() - leftAt))).observe(
    document.querySelector('[role=log]'),
    { childList: true, subtree: true },
  );
  globalThis.delays = delays;
}

/** Shares of one core during a job. The fake camera decodes all 30 frames a second, in a process of its own. */
async function corePercents(electron: ElectronApplication, job: () => Promise<unknown>) {
  const read = async () => {
    const processes = await electron.evaluate(({ app }) => app.getAppMetrics());
    const seconds = (some: typeof processes) =>
      some.reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0);
    const capture = processes.filter(({ serviceName }) => serviceName?.includes('VideoCapture'));
    return { all: seconds(processes), capture: seconds(capture), at: performance.now() };
  };
  const before = await read();
  await job();
  const after = await read();
  const percent = (part: 'all' | 'capture') =>
    ((after[part] - before[part]) * 100_000) / (after.at - before.at);
  return { all: percent('all'), capture: percent('capture') };
}

/** The real window, watching a rendered 1080p clip with the live picture on. */
export async function cameraWindow(): Promise<Figure[]> {
  const sidewinder = new Sidewinder();
  try {
    const clip = join(sidewinder.folder, 'table.mjpeg');
    const figures = MOVES.map(({ name, from }) => ({ name, ...from }));
    const { corners, ...frame } = await writeMjpeg(
      clip,
      { seed: 'held-window', tilt: 30, pixels: [1920, 1080], figures },
      [{ seconds: 14 }, ...MOVES.flatMap(({ name, to }) => [[{ name, to }], { seconds: 3 }])],
    );
    const [lawman, ...outlaws] = MOVES.map(({ name, from }) => [name, [from.x, from.y]]);
    const { battle } = scene(Object.fromEntries([lawman]), Object.fromEntries(outlaws), {
      layout: openGround(48, 36),
    });
    await sidewinder.seed(skedaddle, battle);
    const calibration = { widthInches: 48, heightInches: 36, corners, frame, fingerprint: '' };
    await new Library(sidewinder.library, []).saveCameraSettings({
      device: null,
      calibration,
      following: true,
      showsPicture: true,
    });
    const page = await sidewinder.launch({ switches: fakeCamera(clip) });
    await page.getByRole('button', { name: 'Camera', exact: true }).click();
    await page.getByLabel('What the camera sees').waitFor();
    await page.keyboard.press('Escape');
    await cameraSign(page).getByText('Watching').waitFor();
    await sleep(2000);
    const quiet = await corePercents(sidewinder.electron, () => sleep(QUIET_MS));
    await page.evaluate(`(${watchDelays})()`);
    await page.waitForFunction((count) => globalThis.delays.length >= count, MOVES.length, {
      polling: 500,
      timeout: 60_000,
    });
    // The hand may have left just after the frame before.
    const slowest = FRAME_MS + Math.max(...(await page.evaluate<number[]>('delays')));
    const ofCore = { unit: '%', baseline: 100, against: 'one core' };
    return [
      { name: 'Real window, watching: every process', value: quiet.all, ...ofCore, aim: 0.25 },
      {
        name: 'Real window, watching: all but the fake camera’s decoding',
        value: quiet.all - quiet.capture,
        ...ofCore,
        aim: 0.25,
      },
      {
        name: 'Real window, hand leaving to token moved, slowest',
        unit: 'ms',
        value: slowest,
        baseline: 1000,
        against: 'one second',
        aim: 1,
      },
    ];
  } finally {
    await sidewinder.kill();
    await removeFolder(sidewinder.folder);
  }
}
