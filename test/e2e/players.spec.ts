import { skedaddle } from '../../src-core/games/skedaddle/game';
import { ANSWER_CARDS, holding, rulesWithCards } from '../core/games/skedaddle/answer-cards';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { launchBrowser } from './browser';
import { openDisplay } from './display-page';
import { expect, expectNothingToScroll, test } from './harness';
import { invitePhones, openPhone } from './phone-page';

test('players are named, called, joined and replaced', async ({ sidewinder }) => {
  sidewinder.allowAlerts('already a player');
  const page = await sidewinder.launch();
  const { button, nowActing, undo } = battlePage(page);
  const dialog = page.getByRole('dialog', { name: 'Players' });
  const figuresOf = (name: string) =>
    dialog.getByRole('listitem', { name, exact: true }).locator('[aria-pressed]');
  async function add(side: string, name: string) {
    await dialog.getByLabel(`New player for ${side}`).fill(name);
    await page.keyboard.press('Enter');
  }

  await button('New battle').click();
  await button('Add a side').click();
  await button('Players').click();
  await add('Lawmen', 'Ann');
  await add('Lawmen', '<b>Bo</b>');
  await add('Outlaws', 'ann');
  await expect(dialog.getByRole('alert')).toHaveText('There is already a player called Ann.');
  await add('Outlaws', 'Cy');
  await expect(figuresOf('Ann')).toHaveCount(3);
  await figuresOf('Ann').first().click();
  await button('Give to <b>Bo</b>').click();
  await dialog.getByLabel('Allies of Townsfolk').selectOption('With Lawmen');
  await button('A hand for each player').click();
  await page.keyboard.press('Escape');
  await button('Start the battle').click();

  await button('First card').click();
  await expect(nowActing.getByRole('status', { name: 'Player' })).toHaveText(/Ann|<b>Bo<\/b>|Cy|Townsfolk/);
  await expect(page.getByRole('img', { name: 'Allied with Townsfolk' })).toBeVisible();
  await expectNothingToScroll(page);
  await page.keyboard.press('k');
  await expect(page.getByRole('button', { name: /^(Ann|<b>Bo<\/b>|Cy|Townsfolk): \d card/ })).toHaveCount(4);
  await page.keyboard.press('Escape');

  await page.keyboard.press('Shift+P');
  await expect(figuresOf('<b>Bo</b>')).toHaveCount(4);
  await add('Lawmen', 'Di');
  for (const name of ['Ann', '<b>Bo</b>', 'Di']) await expect(figuresOf(name)).toHaveCount(2);
  await button('Ann leaves').click();
  await button('Pass all to Di').click();
  await expect(figuresOf('Di')).toHaveCount(4);
  await page.keyboard.press('Escape');
  await undo.click();
  const { players } = await sidewinder.savedState();
  expect(players.map(({ name }: { name: string }) => name)).toEqual(['Ann', '<b>Bo</b>', 'Cy', 'Di']);
});

test('a hand on a phone stays covered, and its player is called to answer', async ({ sidewinder }) => {
  const game = scene({ Deputy: [10, 10] }, { Bandit: [18, 10] }, { rules: rulesWithCards(...ANSWER_CARDS) });
  holding(game, ['Glare#1']).play({ type: 'add-player', name: 'Ann', sideId: 'side-1' });
  await sidewinder.seed(skedaddle, game.draw('Bandit').battle);
  const page = await sidewinder.launch();
  const { button } = battlePage(page);
  const { display, done } = await openDisplay(sidewinder, page);
  await done();
  const browser = await launchBrowser();
  const phone = await openPhone(browser, (await invitePhones(page)).player);
  await phone.getByRole('button', { name: 'Ann', exact: true }).tap();

  await page.keyboard.press('k');
  await page.getByRole('button', { name: /On a phone.*Lawmen/ }).click();
  await expect(button('Show it here anyway')).toBeVisible();
  await expect(page.locator('body')).not.toContainText('Glare');
  await button('Show it here anyway').click();
  await expect(page.getByRole('list', { name: 'Hand' })).toContainText('Glare');
  await page.keyboard.press('Escape');

  await page.keyboard.press('s');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Question' })).toContainText('Asked by phone');
  await page.keyboard.press('Enter');
  for (const screen of [page, display])
    await expect(screen.getByRole('status', { name: 'Player' })).toHaveText('Ann Your answer');
  await expect(page.getByRole('region', { name: 'Question' })).toContainText('as Bandit shoots');
  await browser.close();
});
