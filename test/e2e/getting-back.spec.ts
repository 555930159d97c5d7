import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { freshCampaign } from '../../src-core/campaign/game';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { launchBrowser } from './browser';
import { CLI, expect, expectSaved, test } from './harness';

const battle = { ...quickGunfight(loadHouseRules(), 'getting-back'), title: 'High Noon' };
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

function lastBackup(sidewinder, file) {
  const folder = join(sidewinder.library, 'default', 'backups', basename(file, '.json'));
  return read(join(folder, readdirSync(folder).sort().at(-1)));
}

async function drawCard(page, file, cursor) {
  await page.keyboard.press('Space');
  await expect.poll(() => read(file).cursor).toBe(cursor);
  await expectSaved(page);
}

test('a sync tool’s version is never overwritten unasked', async ({ sidewinder }) => {
  sidewinder.allowAlerts('Choose which to keep', 'has a conflicted copy');
  const file = await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  const dialog = page.getByRole('dialog', { name: 'Which version' });
  await drawCard(page, file, 1);
  const copy = file.replace('.json', '-LAPTOP.json');
  copyFileSync(file, copy);
  writeFileSync(file, readFileSync(file, 'utf8').replace('High Noon', 'Sundown'));
  await page.keyboard.press('Space');
  await expect(dialog.getByRole('region', { name: 'The other version' })).toContainText('Sundown');
  await page.keyboard.press('Space');
  await expect(page.getByRole('status', { name: 'Saving' })).toHaveText('⚠ Not saved');
  await dialog.getByRole('button', { name: 'Keep the other' }).click();
  await expect(page.getByRole('heading', { name: /Sundown/ })).toBeVisible();

  await page.getByRole('button', { name: 'Compare…' }).click();
  await dialog.getByRole('button', { name: 'Keep this one' }).click();
  await expect(page.getByRole('button', { name: 'Compare…' })).toBeHidden();
  await drawCard(page, file, 2);
  expect(read(file).state.title).toBe('Sundown');
  await page.getByRole('button', { name: 'Backups' }).click();
  await expect(
    page.getByRole('list', { name: 'Before it was replaced' }).getByRole('listitem'),
  ).toContainText(['Step 1', 'Step 2']);
});

test('leaving and quitting back up, and a deleted battle outlasts a restart', async ({ sidewinder }) => {
  const file = await sidewinder.seed(skedaddle, battle);
  let page = await sidewinder.launch();
  for (const cursor of [1, 2]) await drawCard(page, file, cursor);
  await sidewinder.electron.close();
  expect(lastBackup(sidewinder, file).cursor).toBe(2);
  page = await sidewinder.launch();
  for (const cursor of [3, 4]) await drawCard(page, file, cursor);
  await page.getByRole('button', { name: 'Home' }).click();
  await expect.poll(() => lastBackup(sidewinder, file).cursor).toBe(4);

  await page.getByRole('button', { name: 'Delete High Noon' }).click();
  await page.getByRole('button', { name: 'Undo deleting High Noon' }).waitFor();
  await page.reload();
  await page.getByText('Deleted (1)').click();
  await page.getByRole('button', { name: 'Bring back High Noon' }).click();
  await expect(page.getByRole('button', { name: /Open High Noon/ })).toBeVisible();
  expect(read(file).cursor).toBe(4);
});

test('a campaign whose file has gone is recovered, and failing backups are reported', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('campaign.json is missing', 'backups cannot be written');
  rmSync(await sidewinder.seedCampaign(freshCampaign('Red Mesa', 'seed')));
  const page = await sidewinder.launch();
  await page.getByRole('button', { name: 'Restore the backup' }).click();
  await expect(page.getByRole('button', { name: 'Campaigns: Red Mesa' })).toBeVisible();

  const backups = join(sidewinder.library, 'default', 'backups');
  rmSync(backups, { recursive: true });
  writeFileSync(backups, '');
  await page.getByRole('button', { name: 'Quick gunfight' }).click();
  const warning = page.getByRole('alert').filter({ hasText: 'backups cannot be written' });
  await expect(warning).toBeVisible();
  rmSync(backups);
  await warning.getByRole('button', { name: 'Try now' }).click();
  await expect(warning).toBeHidden();
});

test('a tab outlives its web host, and catches up with the next', async ({ sidewinder }) => {
  sidewinder.allowAlerts('Keep this tab open');
  await sidewinder.seedCampaign(freshCampaign('Red Mesa', 'seed'));
  const file = await sidewinder.seed(skedaddle, battle);
  let server;
  async function startServer() {
    server = spawn(process.execPath, [CLI, '--web', '--library', sidewinder.library]);
    return /http:\S+/.exec((await once(server.stdout, 'data'))[0])[0];
  }
  const browser = await launchBrowser();
  try {
    const page = await sidewinder.newPage(await browser.newContext());
    await page.goto(await startServer());
    await page.getByRole('region', { name: 'Now acting' }).waitFor();
    for (const cursor of [1, 2]) await drawCard(page, file, cursor);
    server.kill('SIGINT');
    await once(server, 'exit');
    expect(lastBackup(sidewinder, file).cursor).toBe(2);

    await page.keyboard.press('Space');
    await expect(page.getByRole('alert')).toContainText('no longer running');
    await expect(page.getByRole('alert')).not.toContainText('keeps trying');
    const address = await startServer();
    await (await page.context().newPage()).goto(address);
    await page.waitForURL(address);
    expect(read(file).cursor).toBe(3);
    await page.getByRole('region', { name: 'Now acting' }).waitFor();
    await drawCard(page, file, 4);
  } finally {
    server?.kill();
    await browser.close();
  }
});
