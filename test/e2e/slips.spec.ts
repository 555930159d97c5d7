import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { openDisplay } from './display-page';
import { expect, test } from './harness';
import { clickSpot, dragOnTable, spotOnScreen } from './table-pointer';

const duel = (options = {}) => scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }, options);

test('a roll outlasts a hand and Name the card, and goes back a die at a time', async ({ sidewinder }) => {
  sidewinder.allowAlerts('Finish or cancel this roll first');
  const table = duel({ dice: 'real', realDeck: true }).draw('Deputy');
  const battle = structuredClone(table.battle);
  battle.figures[0].stats.marksmanship = 12;
  await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const [dice, dialog] = [page.getByRole('region', { name: 'Your dice' }), page.getByRole('dialog')];
  await clickSpot(page, { x: 16, y: 10 });
  await page.keyboard.press('Enter');
  await expect(dice).toContainText('Roll 2 × D12');
  await page.keyboard.type('12');
  await dice.getByRole('button', { name: '1 and 2' }).waitFor();
  await page.keyboard.press('7');
  await expect(dice).toContainText('Bandit tests Agility');

  await page.getByRole('button', { name: '1 special card' }).first().click();
  await expect(dialog).toContainText('Hands are secret');
  await page.keyboard.press('Escape');
  await page.keyboard.press('d');
  await expect(dialog).toContainText('The deck');
  await page.keyboard.press('Escape');
  await screen.button('Name the card').click();
  await dialog.getByRole('button', { name: 'A♥, Bandit' }).click();
  await expect(dialog.getByRole('alert')).toContainText('Finish or cancel this roll first');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await screen.action('Move').click();
  await expect(dice.getByRole('alert')).toContainText('Bandit tests Agility');

  await page.keyboard.press('Backspace');
  await expect(dice.getByRole('img')).toHaveAccessibleName('D12: 12, passes');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(dice.getByRole('img')).toHaveCount(0);
  await page.keyboard.type('12c');
  await expect(screen.log).toContainText('(D12: 1, 2)');
});

test('a slip is a click, and undoing a stray drag brings the redos back', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, duel().battle);
  const page = await sidewinder.launch();
  const [screen, redo] = [battlePage(page), page.getByRole('button', { name: /^Redo/ })];
  await expect(screen.nowActing).toBeVisible();
  await page.keyboard.press('Space');
  await screen.undo.click();
  const { x, y } = await spotOnScreen(page, { x: 10, y: 10 });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 6, y + 6, { steps: 3 });
  await page.mouse.up();
  await expect(redo).toContainText('Draw');
  await dragOnTable(page, { x: 10, y: 10 }, { x: 10, y: 14 });
  await expect(redo).toBeDisabled();
  await screen.undo.click();
  await expect(redo).toContainText('Draw');
});

test('a suit is heeded when only one card of its rank is left', async ({ sidewinder }) => {
  sidewinder.allowAlerts('already been drawn');
  await sidewinder.seed(
    skedaddle,
    duel({ realDeck: true }).draw('Deputy').draw('Deputy').draw('Bandit').battle,
  );
  const page = await sidewinder.launch();
  await battlePage(page).button('Name the card').click();
  await expect(page.getByRole('dialog')).toContainText('Which card was drawn?');
  await page.keyboard.type('as', { delay: 150 });
  await expect(page.getByRole('alert')).toContainText('Deputy’s A♠ has already been drawn');
});

test('the display has room for a long last roll with four sides', async ({ sidewinder }) => {
  const others = [{ Cowboy: [30, 30] }, { Thug: [40, 30] }] as const;
  const table = duel({ dice: 'real', snakes: [[10, 12]], others }).draw('Deputy');
  await sidewinder.seed(skedaddle, table.play({ type: 'set-actions-left', actionsLeft: 1 }).battle);
  const page = await sidewinder.launch();
  const { display, done } = await openDisplay(sidewinder, page);
  await done();
  await clickSpot(page, { x: 16, y: 10 });
  await page.keyboard.press('Enter');
  await page.getByRole('region', { name: 'Your dice' }).waitFor();
  // A hit, no dodge and Guts; then the same from the snake.
  await page.keyboard.type('6226626', { delay: 50 });
  const lastRoll = display.getByRole('region', { name: 'Last roll' });
  await expect(lastRoll).toContainText('Rattlesnake strikes');
  for (const part of [lastRoll, lastRoll.locator('.story')])
    expect(await part.evaluate((shown) => shown.scrollHeight - shown.clientHeight)).toBeLessThanOrEqual(2);
  await expect(display.getByRole('list', { name: 'Posses' })).toBeInViewport({ ratio: 1 });
});

test('a second condition does not read as a second wound', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, duel().edit('Deputy', { wounds: 1, hidden: true }).battle);
  const page = await sidewinder.launch();
  await expect(page.getByRole('region', { name: 'Lawmen' }).locator('.tag')).toHaveText('wounded, …');
});

test('quitting with dice half entered asks first', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, duel({ dice: 'real' }).draw('Deputy').battle);
  const page = await sidewinder.launch();
  const dice = page.getByRole('region', { name: 'Your dice' });
  await clickSpot(page, { x: 16, y: 10 });
  await page.keyboard.press('Enter');
  await expect(dice).toContainText('Roll 2 ×');
  await page.keyboard.press('5');
  await expect(dice.getByRole('img')).toHaveCount(1);

  await sidewinder.electron.evaluate(({ app }) => app.quit());
  await expect
    .poll(() => sidewinder.unexpectedAlerts())
    .toEqual([expect.stringContaining('dice are not saved')]);
  sidewinder.allowAlerts('dice are not saved');
  await expect(dice.getByRole('img')).toHaveCount(1);
});
