import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { dropFiles } from './drop-files';
import { expect, PACKAGE_FOLDER, type Sidewinder, test } from './harness';

const ARCHIVE = readFileSync(join(PACKAGE_FOLDER, 'test', 'fixtures', 'v1', 'campaign.sidewinder'));

/** Answers the system's next dialog with a path, or cancels it. Returns what the app asked it for. */
async function answer(sidewinder: Sidewinder, path: string | null, open: () => Promise<unknown>) {
  await sidewinder.electron.evaluate(({ dialog }, path) => {
    globalThis.asked = null;
    dialog.showOpenDialog = dialog.showSaveDialog = async (_window, options) => {
      globalThis.asked = options;
      return { canceled: path === null, filePath: path ?? '', filePaths: path ? [path] : [] };
    };
  }, path);
  await open();
  const asked = () => sidewinder.electron.evaluate(() => globalThis.asked);
  await expect.poll(asked).not.toBeNull();
  return asked();
}

const menuItem = (sidewinder: Sidewinder, id: string) => () =>
  sidewinder.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id);

function folderIn(sidewinder: Sidewinder, name: string) {
  mkdirSync(join(sidewinder.folder, name));
  return join(sidewinder.folder, name);
}

test('Open and Save start in the folder last used, after a restart too', async ({ sidewinder }) => {
  const [club, stick] = [folderIn(sidewinder, 'el club ñ'), folderIn(sidewinder, 'stick')];
  writeFileSync(join(club, 'Mesa.sidewinder'), ARCHIVE);
  let page = await sidewinder.launch();
  const [open, save] = [menuItem(sidewinder, 'open'), menuItem(sidewinder, 'export-campaign')];

  const first = await answer(sidewinder, join(club, 'Mesa.sidewinder'), open);
  expect(first.defaultPath).toBeUndefined();
  expect(first.filters[0].extensions).toEqual(expect.arrayContaining(['sidewinder', 'csv', 'dd2vtt', 'jpg']));
  await expect(page.getByText('Imported Mesa.sidewinder')).toBeVisible();

  page = await sidewinder.relaunch();
  expect((await answer(sidewinder, null, open)).defaultPath).toBe(club);
  const copy = join(stick, 'copy.sidewinder');
  expect(await answer(sidewinder, copy, save)).toMatchObject({
    defaultPath: join(club, `${(await sidewinder.savedCampaign()).name}.sidewinder`),
    filters: [{ extensions: ['sidewinder'] }],
  });
  await expect(page.getByText(`Saved ${copy}`)).toBeVisible();
  expect(Object.keys(unzipSync(readFileSync(copy))).sort()).toEqual(Object.keys(unzipSync(ARCHIVE)).sort());

  expect((await answer(sidewinder, null, open)).defaultPath).toBe(stick);
  rmSync(stick, { recursive: true });
  expect((await answer(sidewinder, null, open)).defaultPath).toBeUndefined();
});

test('Save PDF can be cancelled, says why it cannot write, and replaces a file', async ({ sidewinder }) => {
  sidewinder.allowAlerts('could not be saved', 'unplugged');
  const page = await sidewinder.launch();
  await dropFiles(page.locator('body'), { 'Crows.csv': 'Name,Type\nDoc Hollis,Shootist\n' });
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Import/ })
    .click();
  await page.getByRole('button', { name: 'Export…' }).click();
  const savePdf = () => page.getByRole('button', { name: 'Save PDF' }).click();
  const prints = folderIn(sidewinder, 'prints');
  const path = join(prints, 'Crows.pdf');
  writeFileSync(path, 'last week’s');

  expect(await answer(sidewinder, null, savePdf)).toMatchObject({
    defaultPath: expect.stringMatching(/^Crows.*\.pdf$/),
    filters: [{ extensions: ['pdf'] }],
  });
  await answer(sidewinder, join(sidewinder.folder, 'unplugged', 'stick', 'Crows.pdf'), savePdf);
  const problem = page.getByRole('dialog', { name: 'The file could not be saved' });
  await expect(problem).toContainText(/Crows\.pdf is in a folder that has gone/);
  await expect(problem).not.toContainText('remote method');
  await page.keyboard.press('Escape');

  await answer(sidewinder, path, savePdf);
  await expect(page.getByText(`Saved ${path}`)).toBeAttached();
  expect(execFileSync('pdftotext', [path, '-'], { encoding: 'utf8' })).toContain('Doc Hollis');
  expect(readdirSync(prints)).toEqual(['Crows.pdf']);
  expect(
    await sidewinder.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length),
  ).toBe(1);
});

test('a campaign that was exported with a damaged game says so as it comes in', async ({ sidewinder }) => {
  sidewinder.allowAlerts('1 game in this campaign cannot be read', 'came in whole');
  const page = await sidewinder.launch();
  const torn = zipSync({ ...unzipSync(ARCHIVE), 'battles/torn.json': strToU8('{ "torn') });
  await dropFiles(page.locator('body'), { 'Mesa.sidewinder': Buffer.from(torn) });
  await expect(page.getByRole('dialog')).toContainText('1 game in this campaign cannot be read');
  await expect(page.getByText('Imported Mesa.sidewinder')).toBeHidden();
});
