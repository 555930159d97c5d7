import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { openGround } from '../../src-core/games/skedaddle/rules/ready-town';
import { distanceBetween } from '../../src-core/geometry/point';
import { scene } from '../core/games/skedaddle/scene';
import { writeMjpeg } from '../footage/clips';
import { launchBrowser } from './browser';
import { cameraSign, dragCorners, fakeCamera, placeCorners } from './camera-page';
import { openDisplay } from './display-page';
import { CLI, expect, type Sidewinder, test } from './harness';
import { clickSpot } from './table-pointer';

const SHERIFF = { x: 14, y: 24 };
const BAD_MAN = { x: 33, y: 14 };
const SLOWLY = { timeout: 20_000 };

/** The miniatures stand well away from their tokens. */
async function film(sidewinder: Sidewinder, seed: string, tilt: number) {
  const clip = join(sidewinder.folder, `${seed}.mjpeg`);
  const figures = [
    { name: 'Sheriff', ...SHERIFF },
    { name: 'Bad Man', ...BAD_MAN },
  ];
  const { corners } = await writeMjpeg(clip, { seed, tilt, figures, pixels: [1280, 720] }, [{ seconds: 1 }]);
  return { switches: fakeCamera(clip), corners };
}

function seedBattle(sidewinder: Sidewinder) {
  const layout = openGround(48, 36);
  return sidewinder.seed(skedaddle, scene({ Sheriff: [4, 10] }, { 'Bad Man': [40, 30] }, { layout }).battle);
}

/** Keeps hold of every track that the page opens. */
function spyOnTracks(page: Page) {
  return page.evaluateHandle(() => {
    const tracks = [];
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      const stream = await open(wanted);
      tracks.push(...stream.getTracks());
      return stream;
    };
    return tracks;
  });
}

const scenery = (page: Page) =>
  page
    .getByTestId('table')
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      return canvas
        .getContext('2d')
        .getImageData(width / 2, height / 2, 8, 8)
        .data.join();
    });

test('the camera is set up, shows on the display, and is checked when the battle resumes', async ({
  sidewinder,
}) => {
  test.slow();
  const { switches, corners } = await film(sidewinder, 'e2e-room', 35);
  await seedBattle(sidewinder);
  let page = await sidewinder.launch({ switches });
  const tracks = await spyOnTracks(page);
  const trackStates = () =>
    tracks.evaluate((all) => all.map(({ kind, readyState }) => `${kind} ${readyState}`));
  const { display, done } = await openDisplay(sidewinder, page);
  await done();
  const drawn = await scenery(display);

  await placeCorners(page, corners);
  // Leaving half-way turns the camera off, and keeps the handles.
  await page.keyboard.press('Escape');
  await expect.poll(trackStates).toEqual(['video ended']);
  await placeCorners(page, []);
  await page.getByRole('button', { name: 'Next: the miniatures' }).click();
  const call = page.getByRole('region', { name: 'Click each miniature' });
  await expect(call).toContainText('Click Sheriff');
  await expect.poll(() => scenery(display), SLOWLY).not.toBe(drawn);
  await clickSpot(page, { x: 5, y: 5 });
  await expect(call).toContainText('Click Bad Man');
  await page.keyboard.press('Control+z');
  await expect(call).toContainText('Click Sheriff');
  // On the body, which leans away from the camera, and not on the base.
  await clickSpot(page, { x: SHERIFF.x - 0.1, y: SHERIFF.y - 0.5 });
  await clickSpot(page, BAD_MAN);
  await expect(cameraSign(page)).toHaveText('Watching', SLOWLY);
  const { figures, table } = await sidewinder.savedState();
  expect(distanceBetween(figures[0].position, SHERIFF)).toBeLessThan(0.3);
  expect(distanceBetween(figures[1].position, BAD_MAN)).toBeLessThan(0.3);
  const images = join(sidewinder.library, 'default', 'images');
  expect([table.backdrop, existsSync(images) ? readdirSync(images) : []]).toEqual([null, []]);

  await page.getByRole('button', { name: 'Warbands' }).click();
  await expect.poll(trackStates).toEqual(['video ended', 'video ended']);
  await expect.poll(() => scenery(display)).toBe(drawn);

  await sidewinder.electron.close();
  page = await sidewinder.launch({ switches });
  await expect(cameraSign(page)).toHaveText('Camera paused');
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(cameraSign(page)).toHaveText('Watching', SLOWLY);

  await sidewinder.electron.close();
  const elsewhere = await film(sidewinder, 'e2e-other-room', 0);
  page = await sidewinder.launch({ switches: elsewhere.switches });
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(cameraSign(page)).toHaveText('Camera lost', SLOWLY);
  await page.getByRole('button', { name: 'Set the corners' }).click();
  await dragCorners(page, elsewhere.corners);
  await page.getByRole('button', { name: 'Take it as the table’s picture' }).click();
  await page.getByRole('button', { name: 'Taken.' }).waitFor();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(cameraSign(page)).toHaveText('Watching', SLOWLY);
  expect(readdirSync(images)).toEqual([(await sidewinder.savedState()).table.backdrop.picture]);
});

test('on the web host a refusal and a pulled cable are explained, and a click brings a token', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('Permission to use the camera was refused');
  const { switches, corners } = await film(sidewinder, 'e2e-room', 35);
  await seedBattle(sidewinder);
  const browser = await launchBrowser([...switches, '--deny-permission-prompts']);
  const server = spawn(process.execPath, [CLI, '--web', '--library', sidewinder.library]);
  try {
    const [printed] = await once(server.stdout, 'data');
    const page = (sidewinder.page = await sidewinder.newPage(browser));
    sidewinder.watch(page);
    await page.goto(/http:\S+/.exec(printed)[0]);
    const tracks = await spyOnTracks(page);
    await page.getByRole('button', { name: 'Camera', exact: true }).click();
    await expect(page.getByRole('alert')).toContainText('Allow it beside the browser’s address bar');
    await page.getByRole('button', { name: 'Cancel' }).click();

    await page.context().grantPermissions(['camera']);
    await placeCorners(page, corners);
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(cameraSign(page)).toHaveText('Watching', SLOWLY);

    await page.getByRole('button', { name: 'Follow the miniatures' }).click();
    await expect(cameraSign(page)).toHaveText('By hand');
    await clickSpot(page, { x: 4, y: 10 });
    await clickSpot(page, SHERIFF);
    const sheriffOff = async () =>
      distanceBetween((await sidewinder.savedState()).figures[0].position, SHERIFF);
    await expect.poll(sheriffOff).toBeLessThan(0.3);

    await tracks.evaluate(([track]) => track.dispatchEvent(new Event('ended')));
    await expect(page.getByRole('region', { name: 'Camera', exact: true })).toContainText(
      'The camera was unplugged',
    );
    await page.keyboard.press('Space');
    await expect.poll(async () => (await sidewinder.savedState()).turn).toBe(1);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(cameraSign(page)).toHaveText('By hand', SLOWLY);
  } finally {
    server.kill();
    await browser.close();
  }
});

test('with no camera the dialog says so, and leaves nothing behind', async ({ sidewinder }) => {
  sidewinder.allowAlerts('No camera was found');
  await seedBattle(sidewinder);
  const page = await sidewinder.launch({ switches: ['--use-fake-device-for-media-stream=device-count=0'] });
  await page.getByTestId('table').waitFor();
  await page.keyboard.press('Shift+C');
  await expect(page.getByRole('alert')).toContainText('No camera was found');
  await expect(page.getByRole('button', { name: 'Next: the corners' })).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(cameraSign(page)).toBeHidden();
});
