import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { rulePackText } from '../../src-core/formats/rule-pack';
import { defaultRulebook } from '../../src-core/rulebook/rulebook';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { dropFiles } from './drop-files';
import { CLI, expect, PACKAGE_FOLDER, test } from './harness';

const ROSTER = 'Name,Type\nDoc Hollis,Shootist\n';
const MAP = JSON.stringify({
  resolution: { map_size: { x: 12, y: 8 }, pixels_per_grid: 64 },
  line_of_sight: [],
});

async function drop(page: Page, files: Record<string, string>) {
  await dropFiles(page.getByRole('navigation', { name: 'Screens' }), files);
}

async function expectDialog(page: Page, text: string, screen: string) {
  await expect(page.getByRole('dialog')).toContainText(text);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation', { name: 'Screens' }).locator('[aria-current]')).toHaveText(
    screen,
  );
}

test('a file dropped anywhere goes to its screen, or gets a message', async ({ sidewinder }) => {
  sidewinder.allowAlerts('one file at a time', 'rules.pdf is not a kind of file');
  await sidewinder.seed(skedaddle, quickGunfight(loadHouseRules(), 'drops'));
  const page = await sidewinder.launch();
  await drop(page, { 'gang.csv': ROSTER });
  await expectDialog(page, 'Doc Hollis', 'Warbands');
  await drop(page, { 'rules.pdf': '%PDF' });
  await expect(page.getByRole('dialog')).toContainText('rules.pdf');
  await drop(page, { 'club.json': rulePackText('Club rules', defaultRulebook()) });
  await expect(page.getByText('club.json will open when you close this dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectDialog(page, 'these are the rules in force', 'Rules');
  await drop(page, { 'cabin.uvtt': MAP });
  await expectDialog(page, '12 by 8 cells', 'Table');
  await drop(page, { 'rules.pdf': '%PDF' });
  await expectDialog(page, 'rules.pdf is not a kind of file that Sidewinder opens', 'Table');
  await drop(page, { 'one.csv': ROSTER, 'two.csv': ROSTER });
  await expectDialog(page, 'one file at a time', 'Table');
});

test('a file comes from the command line, File › Open or a second launch', async ({ sidewinder }) => {
  sidewinder.allowAlerts('icon.png is a picture', 'gone.csv cannot be read');
  const roster = join(sidewinder.folder, 'la pandilla ñ.csv');
  writeFileSync(roster, ROSTER);
  const page = await sidewinder.open(roster);
  await expectDialog(page, 'Doc Hollis', 'Warbands');

  const chooseToOpen = (file: string) =>
    sidewinder.electron.evaluate(({ dialog, Menu }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
      Menu.getApplicationMenu().getMenuItemById('open').click();
    }, file);
  await chooseToOpen(join(PACKAGE_FOLDER, 'packaging', 'icon.png'));
  await expectDialog(page, 'icon.png is a picture for a battle’s table', 'Warbands');
  await chooseToOpen(join(sidewinder.folder, 'gone.csv'));
  await expectDialog(page, 'gone.csv cannot be read', 'Warbands');

  const exported = await sidewinder.savedFile(() =>
    sidewinder.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().getMenuItemById('export-campaign').click(),
    ),
  );
  await promisify(execFile)(
    process.execPath,
    [CLI, 'My campaign.sidewinder', '--library', sidewinder.library],
    {
      cwd: join(exported, '..'),
      env: sidewinder.env,
    },
  );
  await expect(page.getByRole('button', { name: /^Campaigns: My campaign.*2/ })).toBeVisible();
});
