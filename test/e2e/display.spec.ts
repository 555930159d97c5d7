import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { openDisplay } from './display-page';
import { expect, type Sidewinder, test } from './harness';
import { clickSpot, spotOnScreen } from './table-pointer';

const duel = () =>
  scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }, { seed: 'a-secret-seed' }).draw('Deputy').battle;

async function pixelsPerInch(page: Page) {
  return ((await spotOnScreen(page, { x: 10, y: 0 })).x - (await spotOnScreen(page, { x: 0, y: 0 })).x) / 10;
}

test('the display follows play, is told no secret, and closes without loss', async ({ sidewinder }) => {
  const battle = duel();
  await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  const { display, done } = await openDisplay(sidewinder, page);
  await done();

  await display.addInitScript(() => {
    globalThis.heard = [];
    globalThis.listener = new BroadcastChannel(location.hash.slice(1));
    globalThis.listener.onmessage = ({ data }) => globalThis.heard.push(data);
  });
  await display.reload();
  await expect(battlePage(display).nowActing).toContainText('Deputy');
  await expect(display.getByRole('img', { name: 'Map of the table, 48 by 48 inches' })).toBeVisible();
  await expect(display.locator('button, input, select, a')).toHaveCount(0);
  expect(await display.evaluate(() => 'desktop' in window)).toBe(false);

  await clickSpot(page, { x: 16, y: 10 });
  await battlePage(page).button('Type my dice').click();
  await battlePage(page).giveDice(1, 2);
  await expect(battlePage(display).outcome).toContainText('Deputy');
  await battlePage(page).undo.click();
  await expect(display.getByRole('region', { name: 'Last roll' })).toContainText('No dice');

  const heard = await display.evaluate(() => JSON.stringify(globalThis.heard));
  expect(heard).toContain('Bandit');
  const specials = battle.sides.flatMap((side) => Object.values(side.specials).flat());
  for (const secret of ['a-secret-seed', JSON.stringify(battle.deck.draw), ...specials]) {
    expect(heard).not.toContain(secret);
  }

  await (await sidewinder.electron.browserWindow(display)).evaluate((own) => own.close());
  await page.keyboard.press('Space');
  await expect(battlePage(page).undo).toBeEnabled();
  const { deck } = await sidewinder.savedState();
  expect(deck.discard).toHaveLength(2);
  const reopened = await openDisplay(sidewinder, page);
  await expect(battlePage(reopened.display).nowActing).toContainText(`${deck.draw.length} cards left`);
});

test('a calibrated inch and the part in view outlast a restart', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, duel());
  const { display, dialog } = await openDisplay(sidewinder, await sidewinder.launch());
  const inch = (await display.evaluate(() => Math.hypot(screen.width, screen.height))) / 50;

  await dialog.getByRole('radio', { name: 'Real size' }).click();
  await dialog.getByLabel('Screen diagonal').fill('50');
  await dialog.getByLabel('Screen diagonal').press('Enter');
  const card = display.getByRole('img', { name: 'A poker card' });
  await expect.poll(async () => (await card.boundingBox()).height).toBeCloseTo(3.5 * inch, 1);
  await dialog.getByRole('button', { name: 'It matches' }).click();
  await expect.poll(() => pixelsPerInch(display)).toBeCloseTo(inch);

  const middle = await spotOnScreen(display, { x: 24, y: 24 });
  await dialog.getByRole('button', { name: 'Part of the table shown' }).press('ArrowRight');
  const settings = () => JSON.parse(readFileSync(join(sidewinder.library, 'display.json'), 'utf8'));
  await expect.poll(() => settings().centre).toEqual({ x: 25, y: 24 });

  const again = await openDisplay(sidewinder, await sidewinder.relaunch());
  await expect.poll(() => pixelsPerInch(again.display)).toBeCloseTo(inch);
  await expect
    .poll(async () => (await spotOnScreen(again.display, { x: 25, y: 24 })).x)
    .toBeCloseTo(middle.x);

  await again.dialog.getByLabel('Show the card').uncheck();
  await expect(battlePage(again.display).nowActing).toBeHidden();
  await again.dialog.getByLabel('Move the view').check();
  await expect.poll(() => settings().centre).toEqual({ x: 10, y: 10 });
});

test('the display fills a monitor that is plugged in, and shrinks when it is pulled', async ({
  sidewinder,
}) => {
  await sidewinder.seed(skedaddle, duel());
  const { display } = await openDisplay(sidewinder, await sidewinder.launch());
  const window = await sidewinder.electron.browserWindow(display);
  // A test machine has one monitor and may have no window manager, so both are stood in for.
  await window.evaluate((own) => {
    own.setFullScreen = (fills) => (globalThis.fills = fills);
  });
  const plug = (isIn: boolean) =>
    sidewinder.electron.evaluate(({ screen }, isIn) => {
      const laptop = screen.getPrimaryDisplay();
      const bounds = { x: 40, y: 40, width: 1024, height: 600 };
      const tv = { ...laptop, id: laptop.id + 1, bounds, workArea: bounds };
      screen.getAllDisplays = () => (isIn ? [laptop, tv] : [laptop]);
      screen.emit(isIn ? 'display-added' : 'display-removed', {}, tv);
      return globalThis.fills;
    }, isIn);
  const width = () => window.evaluate((own) => own.getBounds().width);

  expect(await plug(true)).toBe(true);
  await expect.poll(width).toBe(1024);
  expect(await plug(false)).toBe(false);
  await expect.poll(width).toBe(960);
  await expect(battlePage(display).nowActing).toContainText('Deputy');
});

/** Gives the app a second monitor, and records each change to full screen in place of making it. */
function plugInTv(sidewinder: Sidewinder, platform: string) {
  return sidewinder.electron.evaluate(({ app, BrowserWindow, screen }, platform) => {
    const laptop = screen.getPrimaryDisplay();
    const bounds = { x: 40, y: 40, width: 1024, height: 600 };
    const tv = { ...laptop, id: laptop.id + 1, bounds, workArea: bounds };
    screen.getAllDisplays = () => [laptop, tv];
    globalThis.fills = [];
    globalThis.unplug = () => {
      screen.getAllDisplays = () => [laptop];
      screen.emit('display-removed', {}, tv);
    };
    BrowserWindow.prototype.setFullScreen = (fills) => void globalThis.fills.push(fills);
    app.commandLine.getSwitchValue = () => platform;
  }, platform);
}

test('play goes on when the TV is unplugged in mid-roll', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, duel());
  const page = await sidewinder.launch();
  await plugInTv(sidewinder, 'x11');
  const { display, done } = await openDisplay(sidewinder, page);
  await done();
  const fills = () => sidewinder.electron.evaluate(() => globalThis.fills.at(-1));
  expect(await fills()).toBe(true);
  await clickSpot(page, { x: 16, y: 10 });
  await battlePage(page).button('Type my dice').click();

  await sidewinder.electron.evaluate(() => globalThis.unplug());
  expect(await fills()).toBe(false);
  await battlePage(page).giveDice(1, 2);
  await expect(battlePage(display).outcome).toContainText('Deputy');
  await expect.poll(() => display.evaluate(() => innerWidth)).toBe(960);

  await (await sidewinder.electron.browserWindow(display)).evaluate((own) => own.close());
  await expect.poll(() => display.isClosed()).toBe(true);
  await sidewinder.electron.evaluate(() => globalThis.unplug());
  await expect(battlePage(page).undo).toBeEnabled();
});

test('under Wayland the display is a small window, and the dialog says to drag it', async ({
  sidewinder,
}) => {
  await sidewinder.seed(skedaddle, duel());
  const page = await sidewinder.launch();
  await plugInTv(sidewinder, 'wayland');
  const { display, dialog } = await openDisplay(sidewinder, page);
  await expect(dialog).toContainText('Drag the display to the other screen');
  const window = await sidewinder.electron.browserWindow(display);
  const shown = await window.evaluate((own) => [own.isVisible(), own.getBounds().width, globalThis.fills]);
  expect(shown).toEqual([true, 960, []]);
  await battlePage(display).nowActing.dblclick();
  await expect.poll(() => display.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});
