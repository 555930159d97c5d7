import { execFileSync } from 'node:child_process';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { openDisplay } from './display-page';
import { expect, expectNothingToScroll, type Sidewinder, test } from './harness';

const battle = quickGunfight(loadHouseRules(), 'menus');

function choose({ electron }: Sidewinder, item: string) {
  return electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), item);
}

/** Through the X server, because the debugger's keys never reach a menu. */
function pressForReal(keys: string) {
  execFileSync('xdotool', ['mousemove', '1100', '700', 'key', keys]);
}

test('Undo and Redo reach the game once, and a text field keeps its own', async ({ sidewinder }) => {
  test.skip(process.platform !== 'linux', 'needs xdotool');
  await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  const expectSteps = (steps) => expect.poll(async () => (await sidewinder.savedGame()).cursor).toBe(steps);
  for (const steps of [1, 2, 3]) {
    // Alt alone must leave the keyboard with the page.
    pressForReal('Alt_L');
    pressForReal('space');
    await expectSteps(steps);
  }
  await choose(sidewinder, 'undo');
  await expectSteps(2);
  await choose(sidewinder, 'redo');
  await expectSteps(3);
  pressForReal('ctrl+z');
  await expectSteps(2);
  pressForReal('ctrl+z');
  await expectSteps(1);
  pressForReal('ctrl+shift+z');
  pressForReal('ctrl+3');
  await page.getByRole('button', { name: 'Draw Lawmen' }).click();
  await expectSteps(2);

  const name = page.getByRole('textbox', { name: 'Warband name' });
  await name.press('End');
  await name.pressSequentially('x');
  await choose(sidewinder, 'undo');
  await expect(name).toHaveValue('Lawmen');
  await choose(sidewinder, 'redo');
  await expect(name).toHaveValue('Lawmenx');
  pressForReal('ctrl+z');
  await expect(name).toHaveValue('Lawmen');
  expect((await sidewinder.savedCampaign()).warbands).toHaveLength(1);
});

test('the menus open their dialogs, and the tour', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  for (const name of ['campaigns', 'backups', 'display', 'theme']) {
    await choose(sidewinder, name);
    await page.getByRole('dialog', { name }).getByRole('button', { name: 'Close', exact: true }).click();
    await expect(page.locator('dialog')).toHaveCount(0);
  }
  await page.getByRole('button', { name: 'Skip the tour' }).click();
  await choose(sidewinder, 'tour');
  await expect(page.getByRole('img', { name: /^Step 1 of/ })).toBeVisible();
});

test('the battle fits under the menu bar, and the display has none', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  const window = await sidewinder.electron.browserWindow(page);
  await window.evaluate((own) => own.setSize(1280, 720));
  await expect.poll(() => page.evaluate(() => innerHeight)).toBeLessThan(720);
  await page.keyboard.press('Space');
  await expectNothingToScroll(page);

  const { display } = await openDisplay(sidewinder, page);
  const displayWindow = await sidewinder.electron.browserWindow(display);
  expect(await displayWindow.evaluate((own) => own.isMenuBarVisible())).toBe(false);
});

test('the window opens where it was closed', async ({ sidewinder }) => {
  const bounds = { x: 120, y: 90, width: 1100, height: 700 };
  await sidewinder.launch();
  const window = await sidewinder.electron.browserWindow(sidewinder.page);
  await window.evaluate((own, wanted) => own.setBounds(wanted), bounds);
  await expect.poll(() => window.evaluate((own) => own.getBounds())).toEqual(bounds);
  await sidewinder.electron.close();
  const page = await sidewinder.open();
  expect(await (await sidewinder.electron.browserWindow(page)).evaluate((own) => own.getBounds())).toEqual(
    bounds,
  );
});
