import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { dragOnTable, pointAtSpot, spotOnScreen } from './table-pointer';

const WEST_END = { x: 17, y: 15 };
const EAST_END = { x: 25, y: 15 };

async function openTown(sidewinder) {
  const page: Page = await sidewinder.launch();
  await page.getByRole('button', { name: 'Quick gunfight' }).click();
  await page.getByTestId('table').waitFor();
  return page;
}

async function pixelsPerInch(page: Page) {
  return (await spotOnScreen(page, { x: 1, y: 0 })).x - (await spotOnScreen(page, { x: 0, y: 0 })).x;
}

/** Whether the light line of a ruler is painted at a spot. */
async function showsTape(page: Page, spot) {
  return page
    .getByTestId('table')
    .locator('canvas')
    .last()
    .evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => {
        const { left, top } = canvas.getBoundingClientRect();
        const [column, row] = [x - left, y - top].map((pixels) => Math.floor(pixels * devicePixelRatio));
        const [, , blue, alpha] = canvas.getContext('2d').getImageData(column, row, 1, 1).data;
        return blue > 170 && alpha === 255;
      },
      await spotOnScreen(page, spot),
    );
}

async function canvasRatios(page: Page) {
  const ratios = await page
    .getByTestId('table')
    .locator('canvas')
    .evaluateAll((canvases: HTMLCanvasElement[]) =>
      canvases.map(({ width, clientWidth }) => Math.round((10 * width) / clientWidth) / 10),
    );
  return new Set(ratios);
}

test('a pinned ruler keeps its ends at 25% and 400% zoom, as the pixel ratio changes', async ({
  sidewinder,
}) => {
  const page = await openTown(sidewinder);
  await page.keyboard.press('l');
  await dragOnTable(page, WEST_END, EAST_END);
  await expect(page.getByTestId('table-reading')).toHaveText('8.0″');
  await page.getByRole('button', { name: 'Pin ruler', exact: true }).click();
  const pinned = (await sidewinder.savedState()).rulers;
  expect(pinned[0].to.x - pinned[0].from.x).toBeCloseTo(8, 1);

  const devtools = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [1, 1.5, 2]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 1280,
      height: 720,
      deviceScaleFactor,
      mobile: false,
    });
    for (const [key, zoom] of [
      ['-', 0.25],
      ['=', 4],
    ] as const) {
      await page.keyboard.press('f');
      const fitted = await pixelsPerInch(page);
      for (let press = 0; press < 4; press++) await page.keyboard.press(key);
      expect((await pixelsPerInch(page)) / fitted).toBeCloseTo(zoom);
      await expect.poll(() => showsTape(page, WEST_END)).toBe(true);
      expect(await canvasRatios(page)).toEqual(new Set([deviceScaleFactor]));
      expect(await showsTape(page, EAST_END)).toBe(true);
      expect(await showsTape(page, { ...EAST_END, x: EAST_END.x + 5 / (fitted * zoom) })).toBe(false);
    }
  }

  expect((await sidewinder.savedState()).rulers).toEqual(pinned);
  await page.getByRole('button', { name: 'Unpin last' }).click();
  await expect.poll(() => showsTape(page, WEST_END)).toBe(false);
});

test('a wheel and a pinch zoom about the pointer, and two fingers pan without zooming', async ({
  sidewinder,
}) => {
  const page = await openTown(sidewinder);
  const [fitted, before] = [await pixelsPerInch(page), await spotOnScreen(page, WEST_END)];
  await pointAtSpot(page, WEST_END);

  await page.mouse.wheel(0, -120);
  await expect.poll(() => pixelsPerInch(page)).toBeCloseTo(fitted * 1.2);
  expect((await spotOnScreen(page, WEST_END)).x).toBeCloseTo(before.x, 0);

  await page.mouse.wheel(12, 8);
  await expect.poll(async () => (await spotOnScreen(page, WEST_END)).x).toBeCloseTo(before.x - 12, 0);
  expect(await pixelsPerInch(page)).toBeCloseTo(fitted * 1.2);

  // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
  await pointAtSpot(page, EAST_END);
  const pinched = await spotOnScreen(page, EAST_END);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -20);
  await expect.poll(() => pixelsPerInch(page)).toBeGreaterThan(fitted * 1.4);
  const after = await spotOnScreen(page, EAST_END);
  expect(Math.hypot(after.x - pinched.x, after.y - pinched.y)).toBeLessThan(1);
});

test('the table repaints by itself after minimising or sleep has blanked it', async ({ sidewinder }) => {
  const page = await openTown(sidewinder);
  await pixelsPerInch(page);
  const canvases = page.getByTestId('table').locator('canvas');
  const paintedCount = () =>
    canvases.evaluateAll(
      (all: HTMLCanvasElement[]) =>
        all.filter((canvas) =>
          canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
        ).length,
    );
  const whenWhole = await paintedCount();
  expect(whenWhole).toBeGreaterThanOrEqual(2);

  // A virtual display can neither minimise nor sleep, so this does to the canvases what they do.
  for (const wakening of ['visibilitychange', 'contextrestored']) {
    await canvases.evaluateAll((all: HTMLCanvasElement[]) =>
      all.forEach((canvas) => canvas.getContext('2d').reset()),
    );
    expect(await paintedCount()).toBe(0);
    await canvases.first().dispatchEvent(wakening);
    await expect.poll(paintedCount).toBe(whenWhole);
  }
});
