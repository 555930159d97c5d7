import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { expect, test } from './harness';

function pagesOf(path: string): string[] {
  const text = execFileSync('pdftotext', ['-raw', path, '-'], { encoding: 'utf8' });
  return text
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s/g, ''));
}

test('a pack prints from a scenario, from New battle and from the battle', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'Print pack' });
  const save = () => sidewinder.savedFile(() => press('Save PDF'));

  await press('Scenarios');
  await press('Print…');
  await dialog.getByRole('radio', { name: 'Letter' }).check();
  // Two special decks of 14, 24 characters’ cards, 2 jokers and two recruits’ 4 make 7 sheets.
  await expect(dialog).toContainText('pages 1–14 on both sides');
  const path = await save();
  expect(basename(path)).toBe('The Bank Job print pack.pdf');
  const pages = pagesOf(path);
  expect(pages[13]).toMatch(/^[★Draw!ACTIVONDEK]+$/);
  const headings = ['TheBankJob', 'Set-upmap', 'Quickreference', 'Lawmen', 'Outlaws', 'Markers'];
  expect(pages.slice(14)).toEqual(headings.map((heading) => expect.stringContaining(heading)));
  expect(pages[16]).toContain('TurnstyleGames');
  await page.keyboard.press('Escape');

  await press('Play it');
  await press('Print…');
  await expect(dialog.frameLocator('iframe').locator('.scenario')).toContainText('4 points for each Sack');
  await page.keyboard.press('Escape');

  await press('Start the battle');
  await page.getByRole('button', { name: 'More…' }).click();
  await press('Print sheets and cards');
  await dialog.getByRole('checkbox', { name: 'Special cards' }).uncheck();
  await expect(dialog).toContainText('pages 1–8 on both sides');
});
