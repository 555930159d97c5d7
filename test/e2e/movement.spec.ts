import { skedaddle } from '../../src-core/games/skedaddle/game';
import { mainStreet } from '../core/games/skedaddle/main-street';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, expectNothingToScroll, test } from './harness';
import { clickSpot, dragOnTable, pointAtSpot } from './table-pointer';

test('a figure wades, is warned of a door, climbs and charges', async ({ sidewinder }) => {
  const street = scene({ Deputy: [16, 15] }, { Thug: [19, 19] }, mainStreet());
  await sidewinder.seed(skedaddle, street.draw('Deputy').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const reading = page.getByTestId('table-reading');

  await clickSpot(page, { x: 20, y: 12.5 });
  await expect(screen.log).toContainText('Shut the door of the Saloon.');

  await pointAtSpot(page, { x: 16, y: 15 });
  await page.mouse.down();
  await pointAtSpot(page, { x: 11, y: 15 });
  await expect(reading).toHaveText('7.0″ of 12″ · 2 actions. +2.0″ for difficult ground');
  await pointAtSpot(page, { x: 20, y: 15 });
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await pointAtSpot(page, { x: 20, y: 12 });
  await expect(reading).toHaveText('7.0″ of 12″ · 2 actions. Crosses a shut door of the Saloon');
  await page.keyboard.press('r');
  await page.mouse.up();
  await expect(screen.log).toContainText('That is 7.0″, +3.0″ for climbing.');
  expect((await sidewinder.savedState()).figures[0].elevationInches).toBe(3);
  await screen.undo.click();

  await clickSpot(page, { x: 16, y: 15 });
  await page.keyboard.down('Shift');
  await clickSpot(page, { x: 19, y: 15 });
  await page.keyboard.up('Shift');
  await expectNothingToScroll(page);
  await clickSpot(page, { x: 19, y: 19 });
  await screen.fight.getByRole('button', { name: 'Type my dice' }).click();
  await screen.giveDice(1, 1);
  const { x, y } = (await sidewinder.savedState()).figures[0].position;
  expect([x, y]).toEqual([expect.closeTo(19, 1), expect.closeTo(18, 1)]);
});

test('a slip costs no action, and a click finds the door', async ({ sidewinder }) => {
  const street = scene({ Deputy: [18, 20.4] }, { Thug: [32, 26] }, mainStreet());
  await sidewinder.seed(skedaddle, street.draw('Deputy').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const actionsLeft = page.getByRole('img', { name: /actions? left/ });
  const oneMove = page.getByRole('button', { name: 'That was one move' });

  await clickSpot(page, { x: 25, y: 20 });
  await dragOnTable(page, { x: 18, y: 20.4 }, { x: 18, y: 14 });
  await expect(screen.log).toContainText('Deputy moves 6.0″.');
  await expect(actionsLeft).toHaveAccessibleName('1 action left');
  await screen.undo.click();

  await dragOnTable(page, { x: 18, y: 20.4 }, { x: 18, y: 13.2 });
  await expect(actionsLeft).toHaveAccessibleName('0 actions left');
  await oneMove.click();
  await expect(actionsLeft).toHaveAccessibleName('1 action left');
  await expect(oneMove).toBeHidden();

  await page.keyboard.press('m');
  await clickSpot(page, { x: 18, y: 11 });
  await expect(screen.log).toContainText(/Deputy moves 4\.\d″\./);
  await expect(screen.log).not.toContainText(/crosses/i);
});

test('a blast names whom it catches, and centimetres last through a restart', async ({ sidewinder }) => {
  const street = scene({ Prospector: [21, 24] }, { Thug: [21, 15], Bandit: [30, 15] }, mainStreet());
  await sidewinder.seed(skedaddle, street.draw('Prospector').battle);
  let page = await sidewinder.launch();

  await clickSpot(page, { x: 21, y: 24 });
  await clickSpot(page, { x: 21, y: 22 });
  await expect(battlePage(page).log).toContainText('Prospector moves 2.0″.');
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('dialog').getByText('Centimetres', { exact: true }).click();
  await page.keyboard.press('Escape');

  await battlePage(page).action('Throw').click();
  await pointAtSpot(page, { x: 21, y: 16.5 });
  await expect(page.getByTestId('table-reading')).toHaveText('12.7 cm of 20.3 cm. Catches Thug');
  await expect(page.getByRole('region', { name: 'Prospector throws Dynamite' })).toContainText(
    'Catches Thug',
  );

  page = await sidewinder.relaunch();
  await expect(battlePage(page).log).toContainText('Prospector moves 5.1 cm.');
  await expect(page.locator('body')).not.toContainText('″');
});
