import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, expectNothingToScroll, test } from './harness';
import { dragOnTable } from './table-pointer';

test('a solo gunfight is one click, and runs by itself until it is paused', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await page.getByRole('button', { name: 'Solo gunfight' }).click();
  await screen.button('Computer').click();
  await expect(page.getByLabel('Who plays for Outlaws').locator(':checked')).toHaveText('Computer: gunhand');
  await page.getByLabel('Who plays for Lawmen').selectOption('Computer: greenhorn');
  await page.getByLabel('The computer’s pace').selectOption('Plays by itself: fast');
  await page.keyboard.press('Escape');
  await screen.button('First card').click();
  await expect
    .poll(async () => (await sidewinder.savedState()).deck.discard.length, { timeout: 20_000 })
    .toBeGreaterThan(2);
  await expect(screen.log).toContainText('moves');
  await page.keyboard.press('Shift+Space');
  await expect(screen.button('Resume the computer')).toBeVisible();
  await page.keyboard.press('Shift+Space');
  await screen.undo.click();
  await expect(screen.button('Resume the computer')).toBeVisible();
});

test('at a real table it waits, can be overruled, and advises a person', async ({ sidewinder }) => {
  const game = scene({ Deputy: [10, 10] }, { Bandit: [18, 10] }, { dice: 'real' })
    .play({ type: 'set-computer', seatId: 'side-2', skill: 'greenhorn' })
    .draw('Bandit');
  await sidewinder.seed(skedaddle, game.battle);
  let page = await sidewinder.launch();
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const banditX = async () => Math.round((await sidewinder.savedState()).figures[1].position.x);

  await expect(region('The computer')).toContainText(/fires?\b.* at the Deputy/i);
  await expectNothingToScroll(page);
  await page.keyboard.press('Space');
  await expect(region('Your dice')).toContainText('Roll 2 × D8');
  await page.keyboard.press('Escape');

  await dragOnTable(page, { x: 18, y: 10 }, { x: 21, y: 10 });
  await expect.poll(banditX).toBe(21);
  await battlePage(page).undo.click();
  await expect.poll(banditX).toBe(18);

  page = await sidewinder.relaunch();
  await expect(region('The computer')).toContainText(/fires?\b.* at the Deputy/i);
  await page.keyboard.press('Shift+O');
  await page.getByLabel('Who plays for Outlaws').selectOption('A person plays');
  await page.keyboard.press('Escape');
  await battlePage(page).button('Hint').click();
  await region('Hint').getByRole('button', { name: 'Accept' }).click();
  // Whatever it advises either asks for dice or is a second step in the log.
  const played = battlePage(page).log.getByRole('listitem').nth(1);
  await expect(region('Your dice').or(played).first()).toBeVisible();
});
