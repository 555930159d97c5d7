import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { battlePage } from './battle-page';
import { expect, test } from './harness';

const TYPED_ROSTER = [
  '\uFEFFThe Vultures,,,,,',
  ',,,,,',
  'name ,type ,side ,marksmanship ,move ,weapons ',
  'Inés Vega,bad man,OUTLAW,1d10,"6""","sixgun, derringer"',
  ',,,,,',
  '"Big ""Sal""",thug,outlaw,6,"6""","shotgun, knife"',
].join('\r\n');

function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).first().click();
}

/** Takes the gang to battle with no map, and has Inés take aim at the first enemy. */
async function takeAim(page: Page) {
  await press(page, 'Warbands');
  await press(page, 'To battle');
  await expect(page.getByRole('region', { name: 'New battle' })).not.toContainText('is not paid out');
  await press(page, 'No map');
  await press(page, 'Start the battle');
  const screen = battlePage(page);
  await expect(screen.nowActing).toBeVisible();
  for (let cards = 0; cards < 30 && !(await screen.nowActing.textContent()).includes('Inés'); cards++) {
    await page.keyboard.press('Space');
  }
  await page.keyboard.press('s');
  await expect(screen.shot).toBeVisible();
  return screen;
}

test('a typed roster fights, carries an injury across a restart, and prints', async ({ sidewinder }) => {
  let page = await sidewinder.launch();
  await press(page, 'Warbands');
  await press(page, 'Import…');
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'gang.csv', mimeType: 'text/csv', buffer: Buffer.from(TYPED_ROSTER) });
  await press(page, 'Import 2 characters');

  const first = await takeAim(page);
  await expect(first.shot).not.toContainText('Winged arm');
  await page.keyboard.press('Enter');
  await expect(first.log).toContainText('Inés Vega fires the Sixgun');
  await press(page, 'Edit Inés Vega');
  await press(page, 'Dead');
  await page.keyboard.press('Escape');
  await press(page, 'Options');
  await press(page, 'Won by Lawmen');

  await press(page, 'Warbands');
  await press(page, 'To battle');
  await expect(page.getByText('is not paid out')).toHaveCount(1);

  await press(page, 'Table');
  await press(page, 'Aftermath');
  await page.getByRole('radio', { name: 'Real dice' }).check();
  await press(page, 'Next: The fallen');
  await press(page, 'Roll for Inés Vega');
  // A 3 is an injury, and a 1 on that table is a winged arm.
  await first.giveDice(3, 1);
  await page.getByRole('radio', { name: 'App dice' }).check();
  for (const name of ['Next: Pay and loot', 'Roll for loot', 'Next: Bounties', 'Pay out'])
    await press(page, name);

  page = await sidewinder.relaunch();
  await expect((await takeAim(page)).shot).toContainText(/−1\s*Winged arm|Winged arm\s*−1/);

  await press(page, 'Warbands');
  await press(page, 'Export…');
  const pdf = await sidewinder.savedFile(() => press(page, 'Save PDF'));
  const text = execFileSync('pdftotext', ['-raw', pdf, '-'], { encoding: 'utf8' }).replace(/\s/g, '');
  for (const words of ['InésVega', 'Big"Sal"', 'Sixgun', 'Derringer', 'Shotgun', 'Knife', 'Wingedarm']) {
    expect(text).toContain(words);
  }
});
