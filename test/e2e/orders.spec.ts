import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { openDisplay } from './display-page';
import { expect, expectNothingToScroll, test } from './harness';
import { clickSpot, dragOnTable } from './table-pointer';

test('both screens show who takes an order, and a third order is refused', async ({ sidewinder }) => {
  sidewinder.allowAlerts('has given all 2 orders');
  const game = scene(
    { Deputy: [31, 20] },
    { 'Bad Man': [16, 20], Thug: [10, 20], Cowboy: [21, 20], Bandit: [16, 25], Thief: [16, 15] },
  );
  await sidewinder.seed(skedaddle, game.edit('Thug', { shocked: true }).draw('Bad Man').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const { display, done } = await openDisplay(sidewinder, page);
  await done();
  async function expectActing(name: string, right: string) {
    for (const { nowActing } of [screen, battlePage(display)]) {
      await expect(nowActing.getByRole('heading', { level: 3 })).toHaveText(name);
      await expect(nowActing).toContainText(right);
    }
  }

  await screen.action('Command 2').click();
  await expectActing('Cowboy', 'ordered by Bad Man');
  await expect(page.getByRole('region', { name: 'Lawmen' })).toContainText('9.0″');
  await clickSpot(page, { x: 16, y: 15 });
  await expectActing('Thief', 'ordered by Bad Man');
  await expectNothingToScroll(page);
  await dragOnTable(page, { x: 16, y: 15 }, { x: 16, y: 11 });
  await dragOnTable(page, { x: 21, y: 20 }, { x: 21, y: 16 });
  await expectActing('Bad Man', 'card 1 of');

  await dragOnTable(page, { x: 16, y: 25 }, { x: 16, y: 29 });
  await expect(page.getByRole('alert')).toContainText('Bad Man has given all 2 orders');
  await screen.button('Dismiss').click();
  await clickSpot(page, { x: 16, y: 25 });
  await page.keyboard.press('s');
  await expectActing('Bandit', 'has no order');
  await page.keyboard.press('Enter');
  await screen.button('Allow anyway').click();
  await expect(screen.log).toContainText(/Bandit fires the .* at Deputy, on orders/);
});
