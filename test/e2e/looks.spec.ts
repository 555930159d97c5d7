import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { battlePage } from './battle-page';
import { launchBrowser } from './browser';
import { CLI, expect, expectNothingToScroll, test } from './harness';

const DARK_GROUND = 'rgb(29, 23, 18)';
const LIGHT_GROUND = 'rgb(248, 243, 231)';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const tour = (page: Page) => page.getByRole('complementary', { name: 'Tour' });
const expectGround = (page: Page, colour: string) =>
  expect(page.locator('html')).toHaveCSS('background-color', colour);

async function chooseTheme(page: Page, name: string) {
  await press(page, 'Theme');
  await page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  await press(page, 'Done');
}

test('the tour takes no key from play, keeps its place, and stays skipped', async ({ sidewinder }) => {
  let page = await sidewinder.launch();
  await expect(tour(page)).toContainText('New in town?');
  await expect(page.getByRole('button', { name: 'Quick gunfight' })).toBeFocused();
  await press(page, 'Show me more');
  await press(page, 'Quick gunfight');
  await expect(battlePage(page).nowActing).toContainText('26 cards left');
  await page.keyboard.press('Space');
  await expect(battlePage(page).nowActing).toContainText('25 cards left');
  await press(page, 'Home');
  await expect(tour(page).getByRole('img', { name: 'Step 2 of 5' })).toBeVisible();
  await press(page, 'Skip the tour');

  page = await sidewinder.relaunch();
  await press(page, 'Home');
  await press(page, 'Take the tour');
  for (let step = 1; step <= 5; step++) {
    await expect(tour(page).getByRole('img', { name: `Step ${step} of 5` })).toBeVisible();
    await expectNothingToScroll(page);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('button', { name: 'Take the tour' })).toBeFocused();
});

test('a theme repaints the table, opens the next window, and can follow the system', async ({
  sidewinder,
}) => {
  let page = await sidewinder.launch();
  await press(page, 'Quick gunfight');
  const redOfScale = () =>
    page
      .getByTestId('table')
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d').getImageData(1, 1, 1, 1).data[0]);
  await expect.poll(redOfScale).toBe(0x15);
  await chooseTheme(page, 'Light');
  await expect.poll(redOfScale).toBe(0xef);

  page = await sidewinder.relaunch();
  await expectGround(page, LIGHT_GROUND);
  await expect(page.locator('script[type=module]')).toHaveAttribute('blocking', 'render');
  const window = await sidewinder.electron.browserWindow(page);
  expect(await window.evaluate((own) => own.getBackgroundColor())).toBe('#F8F3E7');

  await chooseTheme(page, 'System');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectGround(page, DARK_GROUND);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectGround(page, LIGHT_GROUND);
});

test('under --web, the theme and the skipped tour outlive a change of port', async ({ sidewinder }) => {
  const browser = await launchBrowser();
  const page = await sidewinder.newPage(browser);
  async function visit(use: () => Promise<void>) {
    const server = spawn(process.execPath, [CLI, '--web', '--library', sidewinder.library]);
    try {
      const [printed] = await once(server.stdout, 'data');
      await page.goto(/http:\S+/.exec(printed)[0]);
      await use();
    } finally {
      server.kill();
      await once(server, 'exit');
    }
  }
  try {
    await visit(async () => {
      await press(page, 'Skip the tour');
      await chooseTheme(page, 'Light');
    });
    await visit(async () => {
      await expect(page.getByRole('button', { name: 'Take the tour' })).toBeVisible();
      await expectGround(page, LIGHT_GROUND);
    });
  } finally {
    await browser.close();
  }
});
