import type { Page } from '@playwright/test';
import { distanceBetween } from '../../src-core/geometry/point';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadReadyTown } from '../../src-core/games/skedaddle/rules/ready-town';
import { heicHeader, pngHeader } from '../core/reading/picture-headers';
import { scene } from '../core/games/skedaddle/scene';
import { expect, type Sidewinder, test } from './harness';
import {
  calibrate,
  dragHandle,
  findMarkers,
  handOver,
  pastePhoto,
  layIt,
  layPhoto,
  MARKERS,
  photoDialog,
  takePhoto,
  typeLength,
} from './table-photo';

/** In the town, with the first card drawn. */
async function launchBattle(sidewinder: Sidewinder): Promise<Page> {
  const layout = loadReadyTown();
  const game = scene({ Sheriff: [4, 10] }, { 'Bad Man': [32, 12] }, { layout, snakes: [] });
  await sidewinder.seed(skedaddle, game.draw('Sheriff').battle);
  const page = await sidewinder.launch();
  await page.getByTestId('table').waitFor();
  return page;
}

async function expectMarkersWithin(inches: number, sidewinder: Sidewinder, markers = MARKERS) {
  const found = await findMarkers(sidewinder, markers);
  for (const [index, marker] of markers.entries())
    expect(distanceBetween(found[index], marker)).toBeLessThan(inches);
}

test('a photo is straightened to true inches, and a sideways retake keeps the game and can be undone', async ({
  sidewinder,
}) => {
  let page = await launchBattle(sidewinder);
  const bare = await sidewinder.savedState();
  expect(bare.table.terrain).not.toEqual([]);
  await layPhoto(page);
  await expectMarkersWithin(0.1, sidewinder);
  const first = await sidewinder.savedState();
  const outlined = bare.table.terrain.map((piece) => ({ ...piece, traced: true }));
  expect(first.table).toMatchObject({ widthInches: 48, heightInches: 36, terrain: outlined });

  const retake = await takePhoto(page, { sideways: true, width: 1200 });
  await pastePhoto(page, retake.file);
  await calibrate(page, retake.corners);
  await layIt(page);
  await expectMarkersWithin(0.1, sidewinder);
  const second = await sidewinder.savedState();
  expect(second.table.backdrop.picture).not.toBe(first.table.backdrop.picture);
  expect([second.figures, second.table.terrain]).toEqual([first.figures, first.table.terrain]);

  page = await sidewinder.relaunch();
  await page.getByRole('button', { name: /^Undo.*Replace the table’s picture/ }).click();
  await expect.poll(() => sidewinder.savedState()).toEqual(first);
});

test('bad files and bad corners are explained, and the keyboard moves a handle', async ({ sidewinder }) => {
  sidewinder.allowAlerts(
    'Two edges cross',
    'cut.jpg is damaged',
    'past the limit of 200 megapixels',
    'is in the HEIC format',
  );
  const page = await launchBattle(sidewinder);
  const before = await sidewinder.savedState();
  const alert = photoDialog(page).getByRole('alert');
  const { file, corners } = await takePhoto(page);
  for (const [name, buffer, words] of [
    ['IMG_1.HEIC', heicHeader(), 'IMG_1.HEIC is in the HEIC format'],
    ['huge.png', pngHeader(20_000, 20_000), 'past the limit of 200 megapixels'],
    ['cut.jpg', file.buffer.subarray(0, file.buffer.length / 2), 'cut.jpg is damaged'],
  ] as const) {
    await handOver(page, { name, buffer, mimeType: '' });
    await expect(alert).toContainText(words);
  }

  await handOver(page, file);
  await expect(page.getByRole('button', { name: 'Handle 1,' })).toBeFocused();
  await dragHandle(page, 1, { x: 1400, y: 600 });
  await expect(alert).toContainText('Two edges cross');
  await expect(page.getByRole('button', { name: 'Lay it on the table' })).toBeDisabled();
  await dragHandle(page, 1, corners[0]);
  await expect(alert).toBeHidden();

  await page.keyboard.press('Tab');
  const handle = page.getByRole('button', { name: 'Handle 2,' });
  const start = await handle.boundingBox();
  await page.keyboard.press('Shift+ArrowRight');
  const { width } = await page.getByTestId('picture').boundingBox();
  expect((await handle.boundingBox()).x - start.x).toBeCloseTo((10 * width) / 1600, 1);
  await expect(page.getByTestId('magnifier')).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(photoDialog(page)).toBeHidden();
  expect(await sidewinder.savedState()).toEqual(before);
});

test('a flat map at 69.5 pixels per inch has its far corner within 0.01″', async ({ sidewinder }) => {
  const page = await launchBattle(sidewinder);
  const bytes = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(48 * 69.5, 24 * 69.5).getContext('2d');
    canvas.fillStyle = 'rgb(220 30 30)';
    canvas.fillRect(46 * 69.5, 22 * 69.5, 139, 139);
    return (await canvas.canvas.convertToBlob()).bytes();
  });
  await page.getByRole('button', { name: 'Terrain', exact: true }).click();
  await page.getByRole('button', { name: 'Photo or map…' }).click();
  await photoDialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer: Buffer.from(bytes) });
  await photoDialog(page).getByText('A flat map', { exact: true }).click();
  await typeLength(page, 'From 1 to 2', 30);
  await expect(photoDialog(page)).toContainText('30″ by 15″');
  await typeLength(page, 'pixels per inch', 69.5);
  await layIt(page);
  expect((await sidewinder.savedState()).table).toMatchObject({ widthInches: 48, heightInches: 24 });
  await expectMarkersWithin(0.01, sidewinder, [{ colour: [220, 30, 30], x: 47, y: 23 }]);

  await page.getByRole('button', { name: 'Photo or map…' }).click();
  await page.getByRole('button', { name: 'Remove the picture' }).click();
  await expect.poll(async () => (await sidewinder.savedState()).table.backdrop).toBeNull();
});
