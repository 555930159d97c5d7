import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, expectNothingToScroll, test } from './harness';

test('a shot and its dodge are adjusted, before and in mid-roll', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, scene({ Deputy: [10, 10] }, { Bandit: [16, 10] }).draw('Bandit').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const dialog = page.getByRole('dialog', { name: 'Adjust a test' });
  const dice = page.getByRole('region', { name: 'Your dice' });

  await expect(screen.nowActing).toContainText('Bandit');
  await page.keyboard.press('s');
  await page.keyboard.press('Shift+D');
  await expect(dialog.getByLabel('Reason')).toBeFocused();
  await page.keyboard.type('Dust');
  for (const key of ['ArrowDown', 'Shift+ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(screen.shot).toContainText('D8, Dust −1, Dust +1 die → 3 × D6');
  // 1 − (4/6)³.
  await expect(screen.shot).toContainText('70.4%');
  await expect(screen.log).toContainText('Bandit’s next Marksmanship test has −1 and +1 die: Dust.');
  await expectNothingToScroll(page);

  await page.keyboard.press('i');
  await screen.giveDice(6, 1, 1);
  await expect(dice).toContainText('Roll 1 × D8');
  await screen.button('Adjust a test').click();
  await dialog.getByRole('button', { name: 'More pluses' }).click();
  await page.keyboard.press('Enter');
  await expect(dice).toContainText('Roll 1 × D10');
  await expect(screen.undo).toContainText('Deputy’s next Agility test');
  await screen.undo.click();
  await expect(dice).toContainText('Roll 1 × D8');
  await screen.giveDice(8);
  await expect(screen.log).toContainText('Deputy tests Agility (D8: 8): passes.');
});
