import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, expect, test } from './harness';

const EUROPEAN = Buffer.from(
  'The Vultures;;\r\nname;type;cost;Horse\r\nRenée O\x92Hara;bandit;31,25;Bess\r\n<b>;thug;18,00;\r\n',
  'latin1',
);
const BAD_DIE = 'Name,Guts\nAda,D8\nBo,D7\n';

test('a roster is previewed, imported from a file and from pasted rows, and kept', async ({ sidewinder }) => {
  sidewinder.allowAlerts('is not a die of this game');
  const page = await sidewinder.launch();
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Warbands' }).click();
  const dialog = page.getByRole('dialog', { name: 'Import a roster' });
  const choose = (buffer: Buffer) =>
    dialog.locator('input[type=file]').setInputFiles({ name: 'gang.csv', mimeType: 'text/csv', buffer });

  await page.getByRole('button', { name: 'Import…' }).click();
  await choose(Buffer.from(BAD_DIE));
  await expect(dialog.getByRole('alert')).toContainText('row 3, Guts: "D7" is not a die of this game');
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled();
  await choose(EUROPEAN);
  await expect(dialog.getByRole('rowheader')).toHaveText(['Renée O’Hara', '<b>']);
  await expect(dialog.getByRole('status')).toContainText('$49.25');
  await dialog.getByRole('button', { name: 'Import 2 characters' }).click();

  await page.getByRole('button', { name: 'Import…' }).click();
  await dialog.getByLabel('Paste rows').fill('Type\tName\nCowboy\t=1+1');
  await dialog.getByLabel('Import into').selectOption({ label: 'The Vultures' });
  await dialog.getByRole('button', { name: 'Import 1 character' }).click();

  await sidewinder.relaunch();
  expect((await sidewinder.savedCampaign()).warbands).toMatchObject([
    { name: 'The Vultures', members: [{ name: 'Renée O’Hara' }, { name: '<b>' }, { name: '=1+1' }] },
  ]);
});

test('the preview takes a code page, a column’s meaning and a row’s tick, and opens a workbook', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('is not a die of this game');
  const page = await sidewinder.launch();
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Warbands' }).click();
  const dialog = page.getByRole('dialog', { name: 'Import a roster' });
  const path = join(sidewinder.folder, 'gang.csv');
  writeFileSync(path, 'Name;Job;Guts\n\xC6\xEE\xF0\xE0;Thug;D8\nBo;Thug;D7\nBudget;;50', 'latin1');

  await page.getByRole('button', { name: 'Import…' }).click();
  await dialog.locator('input[type=file]').setInputFiles(path);
  await dialog.getByLabel('Code page').selectOption({ label: 'Cyrillic (windows-1251)' });
  await dialog.getByLabel('Read Job as').selectOption({ label: 'Type' });
  await dialog.getByLabel('Include Bo').click();
  await dialog.getByRole('button', { name: 'Import 1 character' }).click();

  // Long enough that its libraries would rather use a worker.
  writeFileSync(path, 'Qty,Name,Type\n400,Gun,Bandit');
  const { stdout: buffer } = spawnSync(process.execPath, [CLI, 'roster', path, '--to', 'xlsx']);
  await page.getByRole('button', { name: 'Import…' }).click();
  await dialog.locator('input[type=file]').setInputFiles({ name: 'guns.xlsx', mimeType: '', buffer });
  await expect(dialog.getByRole('status')).toContainText('400 characters');
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await sidewinder.relaunch();
  expect((await sidewinder.savedCampaign()).warbands).toMatchObject([
    { budgetCents: 5000, members: [{ name: 'Жора', type: 'Thug' }] },
  ]);
});

test('the roster command prints to stdout, and faults to stderr', ({ sidewinder }) => {
  const convert = (content: Buffer | string, format: string) => {
    const path = join(sidewinder.folder, 'gang.csv');
    writeFileSync(path, content);
    return spawnSync(process.execPath, [CLI, 'roster', path, '--to', format], { encoding: 'utf8' });
  };
  expect(JSON.parse(convert(EUROPEAN, 'json').stdout).characters).toMatchObject([
    { name: 'Renée O’Hara' },
    { name: '<b>' },
  ]);
  expect(convert(EUROPEAN, 'html').stdout).toContain('&lt;b&gt;');
  expect(convert(BAD_DIE, 'csv')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('row 3, Guts: "D7"'),
  });
});
