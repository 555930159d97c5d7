import { skedaddle } from '../../src-core/games/skedaddle/game';
import { ANSWER_CARDS, holding, rulesWithCards } from '../core/games/skedaddle/answer-cards';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, expectNothingToScroll, test } from './harness';
import { dragOnTable } from './table-pointer';

test('a card is played in answer in mid-roll, from behind the cover', async ({ sidewinder }) => {
  const options = { rules: rulesWithCards(...ANSWER_CARDS), dice: 'real' } as const;
  const game = scene({ Deputy: [10, 10] }, { Bandit: [18, 10] }, options);
  await sidewinder.seed(skedaddle, holding(game, ['Bible#1']).draw('Bandit').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const question = page.getByRole('region', { name: 'Question' });
  const dice = page.getByRole('region', { name: 'Your dice' });

  await expect(screen.nowActing).toContainText('Bandit');
  await page.keyboard.press('s');
  await page.keyboard.press('Enter');
  // The deck holds a card for this moment too, though the hand does not.
  await expect(question).toContainText('Lawmen may play a card as Bandit shoots.');
  await page.keyboard.press('Enter');
  await expect(dice).toContainText('Roll 2 × D8');
  await page.keyboard.type('58');
  await expect(question).toContainText('Lawmen may play a card as Deputy is hit.');
  await expectNothingToScroll(page);
  await page.keyboard.press('Enter');
  await expect(dice).toContainText('Deputy tests Agility');
  await page.keyboard.press('Backspace');

  await question.getByRole('button', { name: 'Look at the hand' }).click();
  await expect(page.getByRole('dialog')).toContainText('Hands are secret');
  await expect(page.locator('body')).not.toContainText('Bible');
  await screen.button('Show the cards of Lawmen').click();
  await screen.button('Play Bible').click();
  await expect(dice).toContainText('Roll 1 × D8');
  await page.keyboard.press('7');
  await expect(screen.log).toContainText('Bible is played by Lawmen.');
  expect((await sidewinder.savedState()).sides[0].specials).toMatchObject({ hand: [], discard: ['Bible#1'] });

  await screen.undo.click();
  await expect(screen.log).not.toContainText('Bible');
  expect((await sidewinder.savedState()).sides[0].specials.hand).toEqual(['Bible#1']);
});

test('a move is answered with a free shot, and a shot with a minus, by keys', async ({ sidewinder }) => {
  const options = { rules: rulesWithCards(...ANSWER_CARDS), dice: 'real' } as const;
  const game = scene({ Deputy: [10, 10] }, { Bandit: [20, 10] }, options);
  await sidewinder.seed(skedaddle, holding(game, ['Ambush#1', 'Glare#1']).draw('Bandit').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const question = page.getByRole('region', { name: 'Question' });
  const dice = page.getByRole('region', { name: 'Your dice' });
  async function playTheCard(): Promise<void> {
    await page.keyboard.press('k');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.type('s1');
  }

  await expect(screen.nowActing).toContainText('Bandit');
  await dragOnTable(page, { x: 20, y: 10 }, { x: 16, y: 10 });
  await expect(question).toContainText('Lawmen may play a card as Bandit ends a move.');
  await playTheCard();
  await expect(dice).toContainText('Deputy tests Marksmanship');
  await page.keyboard.press('F2');
  // The Outlaws hold no card, so only the Lawmen are asked whether they have another.
  await expect(question).toContainText('Deputy misses');
  await page.keyboard.press('Enter');
  await expect(screen.log).toContainText('Ambush is played by Lawmen.');

  await page.keyboard.press('s');
  await page.keyboard.press('Enter');
  await expect(question).toContainText('Lawmen may play a card as Bandit shoots.');
  await playTheCard();
  await expect(dice).toContainText('Roll 2 × D6');
  await expect(dice).toContainText('Glare −2');
  await page.keyboard.type('55');
  await expect(screen.outcome).toContainText('Bandit misses');
  expect((await sidewinder.savedState()).sides[0].specials.discard).toEqual(['Ambush#1', 'Glare#1']);
});
