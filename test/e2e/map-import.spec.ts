import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { cabin, PNG_BASE64 } from '../core/formats/vtt-fixture';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { openDisplay } from './display-page';
import { dropFiles } from './drop-files';
import { CLI, expect, test } from './harness';
import { spotOnScreen } from './table-pointer';

const CABIN = JSON.stringify(cabin);

async function dropMap(page: Page, text: string) {
  await dropFiles(page.getByTestId('table'), { 'cabin.dd2vtt': text });
  return page.getByRole('dialog', { name: 'Import cabin.dd2vtt' });
}

/** The fixture's picture is the only ground with more green in it than red. */
async function showsPicture(page: Page) {
  const spot = await spotOnScreen(page, { x: 27, y: 13 });
  const scenery = page.getByTestId('table').locator('canvas').first();
  return scenery.evaluate((canvas: HTMLCanvasElement, { x, y }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const [red, green] = canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data;
    return green > red + 50;
  }, spot);
}

test('a dropped map becomes the table, on the display too, and undoes after a restart', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('not valid JSON');
  await sidewinder.seed(skedaddle, scene({ Deputy: [1, 7] }, { Bandit: [10, 7] }).battle);
  let page = await sidewinder.launch();

  const refused = await dropMap(page, CABIN.slice(0, 90));
  await expect(refused.getByRole('alert')).toContainText('not valid JSON');
  await refused.getByRole('button', { name: 'Close' }).click();

  const dialog = await dropMap(page, CABIN);
  await expect(dialog).toContainText('16 by 8 cells, with 2 walls, 1 object, 1 door, 1 window and a picture');
  await dialog.getByRole('button', { name: 'Open doors' }).click();
  await expect(dialog).toContainText('16 by 8 cells, with 2 walls, 1 object, 2 doors and a picture');
  const previewedPicture = dialog.getByRole('img', { name: 'Preview of the map' }).locator('image');
  await dialog.getByLabel('Use the picture').uncheck();
  await expect(previewedPicture).toHaveCount(0);
  await dialog.getByLabel('Use the picture').check();
  await expect(previewedPicture).toHaveCount(1);
  await dialog.getByLabel('Size of a cell').fill('2');
  await dialog.getByLabel('Size of a cell').press('Tab');
  await expect(dialog.getByRole('status')).toHaveText('32″ by 16″');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(battlePage(page).undo).toContainText('Import cabin.dd2vtt');
  const { table } = await sidewinder.savedState();
  expect(table).toMatchObject({ widthInches: 32, heightInches: 16, backdrop: { widthInches: 32 } });
  expect(table.terrain.map(({ name }) => name)).toEqual(['Wall', 'Wall', 'Object', 'Door', 'Door']);

  page = await sidewinder.relaunch();
  await expect.poll(() => showsPicture(page)).toBe(true);
  const { display, done } = await openDisplay(sidewinder, page);
  await expect.poll(() => showsPicture(display)).toBe(true);
  await done();
  await battlePage(page).undo.click();
  await expect.poll(() => showsPicture(display)).toBe(false);
  expect((await sidewinder.savedState()).table).toMatchObject({
    widthInches: 48,
    terrain: [],
    backdrop: null,
  });
});

test('a map whose picture will not decode brings its walls, door and window', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, scene({ Deputy: [1, 7] }, { Bandit: [10, 7] }).battle);
  const page = await sidewinder.launch();
  // The pixels' data, which lies between a sound header and a sound end.
  const image = Buffer.from(PNG_BASE64, 'base64').fill(255, 41, 58).toString('base64');
  const dialog = await dropMap(page, JSON.stringify({ ...cabin, image }));
  await expect(dialog).toContainText('The map’s picture is damaged. The map comes in without a picture.');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(dialog).toBeHidden();
  const { terrain, backdrop } = (await sidewinder.savedState()).table;
  expect(terrain.map(({ name }) => name)).toEqual(['Wall', 'Wall', 'Object', 'Door', 'Window']);
  expect(backdrop).toBeNull();
});

test('New battle takes a dropped map for its table, and passes a roster on', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  await page
    .getByRole('button', { name: /New battle/ })
    .first()
    .click();
  const form = page.getByRole('region', { name: 'New battle' });
  await dropFiles(form, { 'cabin.dd2vtt': CABIN });
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await expect(form.getByRole('button', { name: 'Our Town', pressed: true })).toBeVisible();
  await dropFiles(form, { 'gang.csv': 'Name,Type\nDoc Hollis,Shootist\n' });
  await expect(page.getByRole('dialog')).toContainText('Doc Hollis');
});

test('`sidewinder check` measures a map at the cell size given', ({ sidewinder }) => {
  const path = join(sidewinder.folder, 'cabin.uvtt');
  writeFileSync(path, CABIN);
  const check = (...options: string[]) =>
    spawnSync(process.execPath, [CLI, 'check', path, '--json', ...options], { encoding: 'utf8' });
  expect(JSON.parse(check().stdout)).toMatchObject({ widthInches: 16, heightInches: 8, doors: 2 });
  expect(JSON.parse(check('--cell-inches', '1.5').stdout).wallBounds).toEqual({
    minX: 3,
    minY: 1.5,
    maxX: 13.5,
    maxY: 9,
  });
  expect(check('--cell-inches', '0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('above 0'),
  });
});
