import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { bankRaid, rolledRaid } from '../core/campaign/saga';
import { launchBrowser } from './browser';
import { CLI, expect, test } from './harness';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first().click();

test('an aftermath follows a result that is undone, changed, and changed again after the pay-out', async ({
  sidewinder,
}) => {
  await sidewinder.seed(skedaddle, { ...bankRaid(), result: null });
  const page = await sidewinder.launch();
  const notice = page.getByRole('status', { name: 'Result' });
  async function callResult(name: string) {
    await press(page, 'Options');
    await press(page, name);
    await press(page, 'Aftermath');
  }
  async function undoResult() {
    await press(page, 'Table');
    await page.getByRole('button', { name: /^Undo: / }).click();
  }
  await callResult('Won by Lawmen');
  await press(page, 'Keep as a warband');
  await undoResult();
  await press(page, 'Campaign');
  await expect(notice).toContainText('being fought again');
  await press(page, 'Resume');
  await callResult('Won by Outlaws');
  await expect(page.getByRole('radio', { name: 'Lost' }).first()).toBeChecked();
  for (const name of [
    'Next: The fallen',
    'Roll for the fallen',
    'Next: Pay and loot',
    'Roll for loot',
    'Next: Bounties',
    'Pay out',
  ]) {
    await press(page, name);
  }
  const ledger = async () => (await sidewinder.savedCampaign()).chronicle.ledger;
  expect((await ledger())[0]).toMatchObject({ warbandName: 'Lawmen', reason: 'Pay for a loss', cents: 750 });

  await undoResult();
  await callResult('Won by Lawmen');
  await press(page, 'Correct the pay and standings');
  await expect(notice).toBeHidden();
  expect((await ledger()).at(-1)).toMatchObject({ warbandName: 'Lawmen', cents: 2000 - 750 });
});

test('a deleted warband comes back whole beside its namesake, and no id is given twice', async ({
  sidewinder,
}) => {
  await sidewinder.seedCampaign(rolledRaid().give({ type: 'pay-out' }).campaign);
  const page = await sidewinder.launch();
  const lastId = async () => (await sidewinder.savedCampaign()).warbands.at(-1).id;
  await press(page, 'Warbands');
  await press(page, 'Delete Lawmen');
  await press(page, 'Draw Outlaws');
  const undoneId = await lastId();
  await page.getByRole('button', { name: /^Undo: / }).click();
  await press(page, 'Draw Lawmen');
  expect(await lastId()).not.toBe(undoneId);

  await press(page, 'Backups');
  await press(page, 'Bring back Lawmen');
  await expect(page.getByRole('dialog')).toContainText('Lawmen 2 is back');
  await press(page, 'Done');
  await press(page, 'Campaign');
  await press(page, 'Standings');
  await expect(page.getByRole('row', { name: /Lawmen 2/ })).toContainText('$31.50');
});

test('text being typed in Rules outlasts Esc, another screen and quitting, and reaches New battle', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('needs at least one character.');
  const page = await sidewinder.launch();
  const name = page.getByLabel('Name', { exact: true });
  const savedName = async () => (await sidewinder.savedCampaign()).rules.characterTypes[0].name;
  await press(page, 'New battle');
  await press(page, 'Chosen');
  await page.getByLabel('Add a character').selectOption({ index: 1 });
  await press(page, 'Rules');
  await name.click();
  await name.fill('Marshal of Esc');
  await page.keyboard.press('Escape');
  await expect.poll(savedName).toBe('Marshal of Esc');
  await name.fill('Marshal of Home');
  await press(page, 'Home');
  await expect(page.getByRole('listitem', { name: 'Marshal of Home' }).first()).toBeVisible();

  await press(page, 'Rules');
  await name.fill('Marshal of Quitting');
  const closed = sidewinder.electron.waitForEvent('close');
  await sidewinder.electron.evaluate(({ app }) => void setImmediate(() => app.quit()));
  await closed;
  await sidewinder.launch();
  expect(await savedName()).toBe('Marshal of Quitting');
});

test('text being typed outlasts a reload of the web host’s page', async ({ sidewinder }) => {
  const browser = await launchBrowser();
  const server = spawn(process.execPath, [CLI, '--web', '--library', sidewinder.library]);
  try {
    const [printed] = await once(server.stdout, 'data');
    const page = await sidewinder.newPage(browser);
    const name = page.getByLabel('Name', { exact: true });
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(/http:\S+/.exec(printed)[0]);
    await press(page, 'Rules');
    await name.fill('Marshal of Reloading');
    await page.reload();
    await press(page, 'Rules');
    await expect(name).toHaveValue('Marshal of Reloading');
  } finally {
    server.kill();
    await browser.close();
  }
});
