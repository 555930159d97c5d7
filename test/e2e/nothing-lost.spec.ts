import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { freshCampaign } from '../../src-core/campaign/game';
import { games } from '../../src-core/formats/savable-games';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { addWarband } from '../../src-core/campaign/warband-commands';
import { electronArguments } from '../../src-main/launch-options';
import { readSavedGame } from '../../src-main/library/disk';
import { CLI, expect, PACKAGE_FOLDER, test } from './harness';

const battle = quickGunfight(loadHouseRules(), 'nothing-lost');

/** Starts a program on the test's library, and gathers all that it prints. */
function start(sidewinder, program, args) {
  const child = spawn(program, args, { env: sidewinder.env });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (printed += chunk));
  const exited = once(child, 'exit');
  return {
    exited,
    prints: (text) => expect.poll(() => printed, { timeout: 60_000 }).toContain(text),
    kill: () => (child.kill('SIGKILL'), exited),
  };
}

const startWeb = (sidewinder) =>
  start(sidewinder, process.execPath, [CLI, '--web', '--library', sidewinder.library]);

test('a battle is restored and put back, and a deleted posse is brought back', async ({ sidewinder }) => {
  const campaign = freshCampaign('Red Mesa', 'seed');
  addWarband(campaign, { name: 'Daltons', allegiance: 'neutral', budgetCents: null, members: [] });
  await sidewinder.seedCampaign(campaign);
  await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  const dialog = page.getByRole('dialog', { name: 'Backups' });
  const said = dialog.getByRole('status');
  for (let card = 0; card < 3; card++) await page.keyboard.press('Space');
  await sidewinder.waitForSaved();

  await page.getByRole('button', { name: 'Backups' }).click();
  await dialog.getByRole('listitem').filter({ hasText: 'Before the first step' }).getByRole('button').click();
  await expect(said).toContainText('Restored the backup');
  expect((await sidewinder.savedGame()).cursor).toBe(0);
  await expect(dialog.getByRole('list', { name: 'Before it was replaced' })).toContainText('Step 3');
  await dialog.getByRole('button', { name: 'Undo that' }).click();
  await expect(said).toHaveText('Put back as it was.');
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await page.keyboard.press('Space');
  await expect.poll(async () => (await sidewinder.savedGame()).cursor).toBe(4);

  await page.getByRole('button', { name: 'Warbands', exact: true }).click();
  await page
    .getByRole('button', { name: /^Delete/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Backups' }).click();
  await dialog
    .getByRole('list', { name: 'Before a warband was deleted' })
    .getByRole('button', { name: 'Bring back Daltons' })
    .click();
  await expect(said).toContainText('Daltons is back');
  expect((await sidewinder.savedCampaign()).warbands).toMatchObject([{ name: 'Daltons' }]);
});

test('a library that vanishes warns, offers a copy, and is saved to when it returns', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('has gone');
  await sidewinder.seedCampaign(freshCampaign('Red Mesa', 'seed'));
  const file = await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  await page.keyboard.press('Space');
  await sidewinder.waitForSaved();
  renameSync(sidewinder.library, `${sidewinder.library}-away`);
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert').filter({ hasText: 'not saved' })).toContainText('has gone');
  const copy = await sidewinder.savedFile(() =>
    page.getByRole('button', { name: 'Save a copy elsewhere' }).click(),
  );
  expect((await readSavedGame(copy, games)).cursor).toBe(2);
  expect(existsSync(sidewinder.library)).toBe(false);
  renameSync(`${sidewinder.library}-away`, sidewinder.library);
  await sidewinder.waitForSaved();
  expect(JSON.parse(readFileSync(file, 'utf8')).cursor).toBe(2);
});

test('a crashed page comes back on the last saved step, and plays on', async ({ sidewinder }) => {
  const file = await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  for (let card = 0; card < 2; card++) await page.keyboard.press('Space');
  await sidewinder.waitForSaved();
  // Playwright gives up on a page that has crashed, so the rest goes through the main process.
  await sidewinder.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    while (!(await webContents.executeJavaScript('!!document.querySelector("canvas")')))
      await new Promise((resolve) => setTimeout(resolve, 100));
    for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, keyCode: 'Space' });
  });
  await expect.poll(() => JSON.parse(readFileSync(file, 'utf8')).cursor).toBe(3);
});

test('the desktop and the web host keep each other out, and kill -9 leaves no lock', async ({
  sidewinder,
}) => {
  await sidewinder.seed(skedaddle, battle);
  const web = startWeb(sidewinder);
  const started = [web];
  try {
    await web.prints('Sidewinder is at');
    const electron = process.env.ELECTRON_EXEC_PATH ?? (await import('electron')).default;
    const rivals = [
      startWeb(sidewinder),
      start(sidewinder, electron, electronArguments(PACKAGE_FOLDER, sidewinder.library)),
    ];
    started.push(...rivals);
    for (const rival of rivals) await rival.prints('is already open');
  } finally {
    for (const program of started) await program.kill();
  }

  await sidewinder.launch();
  const late = startWeb(sidewinder);
  await late.prints('is already open').catch(async (error) => (await late.kill(), Promise.reject(error)));
  expect(await late.exited).toEqual([1, null]);
});
