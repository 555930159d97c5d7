import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scene, Scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { dropFiles } from './drop-files';
import { expect, test } from './harness';
import { clickSpot, dragOnTable } from './table-pointer';

function rulesPage(page: Page) {
  const within = (name: string) => (to: string | RegExp) =>
    page.getByRole('navigation', { name }).getByRole('button', { name: to }).click();
  return {
    goTo: within('Screens'),
    open: within('Parts of the rules'),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    field: (name: string) => page.getByLabel(name, { exact: true }),

    /** Types into the focused field and those after it. An empty text skips one. */
    async typeAcross(...texts: string[]) {
      for (const text of texts) {
        await page.keyboard.type(text);
        await page.keyboard.press('Tab');
      }
    },
  };
}

test('a Command 3 character and a new derringer, made in the editor, work in battle', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('needs at least one character.');
  test.slow();
  let page = await sidewinder.launch();
  const { goTo, open, button, field, typeAcross } = rulesPage(page);
  await goTo('Rules');
  await open('Weapons');
  await page.keyboard.press('n');
  await expect(field('Name')).toBeFocused();
  await typeAcross('Pepperbox', '', '2', '', '2', '5', ' ', '3.25');
  await open('Character types');
  await button('New character type').click();
  await expect(field('Name')).toBeFocused();
  await typeAcross('Major', 'L', '10', 'd8', '8', '12', '', '50');
  await field('Add a trait').selectOption({ index: 1 });
  for (let level = 1; level < 3; level++) await button('More levels of Command').click();
  await field('Add a weapon').selectOption('Pepperbox, $3.25');

  await goTo('Home');
  await button('New battle').click();
  await button('Open ground').click();
  const [lawmen, outlaws] = [1, 2].map((side) => page.getByRole('region', { name: `Side ${side}` }));
  for (const side of [lawmen, outlaws]) await side.getByRole('button', { name: 'Chosen' }).click();
  for (const type of ['Major, $50.00', 'Deputy, $22.00', 'Soldier, $25.00', 'Judge, $21.50']) {
    await lawmen.getByLabel('Add a character').selectOption(type);
  }
  await outlaws.getByLabel('Add a character').selectOption('Bandit, $19.50');
  await button('Start the battle').click();
  await expect(page.getByRole('heading', { name: /Setting up/ })).toBeVisible();

  // The same battle, with its figures placed and the Major's card drawn. Animals start at random, and may be in the way.
  const battle = { ...(await sidewinder.savedState()), horses: [], snakes: [] };
  const spots = [
    [15, 15],
    [11, 15],
    [15, 11],
    [15, 19],
    [20, 15],
  ];
  spots.forEach(([x, y], index) => (battle.figures[index].position = { x, y }));
  await sidewinder.electron.close();
  await sidewinder.seed(skedaddle, new Scene(battle).draw('Major').battle);
  page = await sidewinder.launch();
  const screen = battlePage(page);

  await dragOnTable(page, { x: 15, y: 15 }, { x: 20, y: 15 });
  await screen.fight.getByRole('checkbox', { name: 'Major fires the Pepperbox' }).check();
  await expect(screen.fight).toContainText('D10, point blank +1 → 2 × D12');
  await page.keyboard.press('i');
  await screen.giveDice(1, 2, 3);
  await expect(screen.outcome).toContainText('Neither lands a blow.');
  expect((await sidewinder.savedState()).figures[0].weapons).toMatchObject([
    { name: 'Pepperbox', shotsLeft: 0 },
  ]);

  await screen.undo.click();
  await screen.action('Command 3').click();
  for (const [index, name] of ['Deputy', 'Soldier', 'Judge'].entries()) {
    const [x, y] = spots[index + 1];
    await clickSpot(page, { x, y });
    await dragOnTable(page, { x, y }, { x: x - 2, y });
    await expect(screen.undo).toContainText(`${name} moves 2.0″`);
  }
});

test('edits are checked, kept, shared and undone, and leave a begun battle alone', async ({ sidewinder }) => {
  sidewinder.allowAlerts('Soft cover must be at least −20.');
  test.slow();
  await sidewinder.seed(skedaddle, scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }).battle);
  const page = await sidewinder.launch();
  const { goTo, button, field } = rulesPage(page);
  await goTo('Rules');
  await field('Search the rules').fill('soft cover');
  await field('Soft cover').fill('-30');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Soft cover must be at least −20.');
  await field('Soft cover').fill('-3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Shooting' })).toContainText('yours');

  const csv = Buffer.from('Name;Dice\nsixgun;3\n');
  await page
    .locator('main [type=file]')
    .setInputFiles({ name: 'guns.csv', mimeType: 'text/csv', buffer: csv });
  await expect(page.getByRole('dialog')).toContainText('Dice: 2 → 3');
  await button('Make 1 change').click();
  const pack = await sidewinder.savedFile(() => button('Export rule pack').click());
  await button('Reset all…').click();
  await button('Make 2 changes').click();
  await expect(field('Dice')).toHaveValue('2');

  await dropFiles(field('Search the rules'), { 'club.json': readFileSync(pack) });
  await expect(page.getByRole('dialog')).toContainText('−1 → −3');
  await button('Make 2 changes').click();
  await button('Delete').click();
  await page.getByRole('button', { name: /^Undo: Sixgun is deleted/ }).click();

  const reopened = await sidewinder.relaunch();
  const again = rulesPage(reopened);
  await again.goTo('Rules');
  await again.open('Weapons');
  await expect(again.field('Dice')).toHaveValue('3');
  await again.goTo('Table');
  await reopened.getByRole('button', { name: 'Help' }).click();
  await reopened.getByRole('button', { name: 'The rules in force' }).click();
  await again.field('Search the rules').fill('sixgun shots');
  await expect(reopened.getByRole('list', { name: 'Weapons' }).last()).toContainText('2 dice');
});
