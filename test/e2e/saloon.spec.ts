import { spawnSync } from 'node:child_process';
import { freshChance } from '../../src-core/engine/chance';
import { pawnAndPint } from '../../src-core/games/saloon/pawn-and-pint/game';
import { freshShootout } from '../../src-core/games/saloon/pawn-and-pint/state';
import { CLI, expect, expectNothingToScroll, test } from './harness';

const cli = (...words: string[]) => spawnSync(process.execPath, [CLI, ...words], { encoding: 'utf8' });

const againstTheComputer = () =>
  freshShootout(freshChance('frame', 'real'), [
    { name: 'Calamity Jane of Deadwood Gulch', computer: false },
    { name: 'Dusty', computer: true },
  ]);

test('the computer rolls for itself, and waits after an undo', async ({ sidewinder }) => {
  await sidewinder.seed(pawnAndPint, againstTheComputer());
  const page = await sidewinder.launch();
  const prompt = page.getByRole('region', { name: 'Prompt' });
  await expect(prompt).toContainText('name your target');
  await page.keyboard.type('26');
  await expect(page.getByRole('log')).toContainText('Dusty shoots at Calamity Jane');
  await expect(prompt).toContainText('name your target');

  await page.keyboard.press('Control+z');
  await expect(prompt).toContainText('The computer waits');
  const title = page.getByRole('banner').getByText('Pawn & Pint');
  expect(await title.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
  await expect(page.getByRole('status', { name: 'Saving' })).toBeInViewport({ ratio: 1 });
  await expectNothingToScroll(page);
  await page.keyboard.press('.');
  await expect(prompt).toContainText('name your target');
});

test('a saloon game is listed, checked, exported and imported', async ({ sidewinder }) => {
  const save = await sidewinder.seed(pawnAndPint, againstTheComputer());
  expect(cli('check', save).stdout).toContain('a saved game, Pawn & Pint (Turn 1)');
  const page = await sidewinder.launch();
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  await button('Display').click();
  await expect(page.getByRole('dialog')).toContainText('Saloon games stay on this screen');
  const [display] = await Promise.all([
    sidewinder.electron.waitForEvent('window'),
    button('Open the display').click(),
  ]);
  await expect(display.getByText('The street is quiet')).toBeVisible();
  await button('Close the display').click();
  await button('Close').click();

  await button('Home').click();
  await expect(button(/^Open Pawn & Pint/)).toContainText('Turn 1');
  await button(/^Campaigns/).click();
  const file = await sidewinder.savedFile(() => button('Export').click());
  expect(cli('check', file).stdout).toContain('0 battles, 1 saloon game and 0 pictures');
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await expect(page.getByLabel('Campaign name')).toHaveValue('My campaign 2');
  await button('Close').click();

  await button('Saloon').click();
  await expectNothingToScroll(page);
  await button('Resume · Turn 1').click();
  await expect(page.getByText('name your target')).toBeVisible();
});

test('simulate keeps its answer and its errors apart', () => {
  const played = cli('simulate', 'pawn-and-pint', '--games', '20', '--players', '3', '--json');
  expect(played).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(played.stdout)).toMatchObject({ games: 20, players: 3 });
  expect(cli('simulate', 'pawn-and-pint', '--players', '9')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('takes 2 to 8 players'),
  });
});
