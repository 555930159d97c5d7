import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { mainStreet } from '../core/games/skedaddle/main-street';
import { scene } from '../core/games/skedaddle/scene';
import { launchBrowser } from './browser';
import { expect, test as base } from './harness';
import { invitePhones, openPhone } from './phone-page';
import { spotOnScreen } from './table-pointer';

const test = base.extend<{ seated: (battle: unknown) => Promise<Page> }>({
  seated: async ({ sidewinder }, use) => {
    const browser = await launchBrowser();
    await use(async (battle) => {
      await sidewinder.seed(skedaddle, battle);
      const { player } = await invitePhones(await sidewinder.launch());
      const phone = await openPhone(browser, player, { width: 360, height: 640 });
      sidewinder.watch(phone);
      await phone.getByRole('button', { name: 'Lawmen' }).tap();
      return phone;
    });
    await browser.close();
  },
});

const panelOf = (phone: Page) => phone.getByRole('region', { name: 'Your move' });

async function press(phone: Page, name: string | RegExp) {
  await panelOf(phone).getByRole('button', { name }).click();
}

async function tapSpot(phone: Page, x: number, y: number) {
  const pixel = await spotOnScreen(phone, { x, y });
  await phone.touchscreen.tap(pixel.x, pixel.y);
}

test('a phone moves on its table, takes the move back, shoots and turns the next card', async ({
  sidewinder,
  seated,
}) => {
  const game = scene(
    { Deputy: [20, 20], Sheriff: [26, 24] },
    { 'Bad Man': [28, 20], Thug: [20, 4] },
    mainStreet(),
  );
  const phone = await seated(game.draw('Deputy').battle);
  const panel = panelOf(phone);
  const deputy = async () => (await sidewinder.savedState()).figures.find(({ name }) => name === 'Deputy');

  await press(phone, 'Reload');
  await expect(phone.getByRole('alert')).toContainText('Deputy has nothing to reload.');
  await expect(phone.getByRole('button', { name: 'Allow anyway' })).toBeHidden();

  await press(phone, 'Move');
  await tapSpot(phone, 23, 20);
  await expect(panel).toContainText(/(2\.9|3\.0|3\.1)″ of 6″/);
  await press(phone, 'Move here');
  await expect(panel).toContainText('1 action left');
  await expect.poll(async () => (await deputy()).position.x).toBeCloseTo(23, 0);
  await press(phone, 'Take back');
  await expect(panel).toContainText('2 actions left');

  await press(phone, 'Shoot');
  await expect(panel.getByRole('button', { name: /Bad Man 7\.0″ · \d+%/ })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await press(phone, 'Fire');
  await expect(phone.getByRole('log', { name: 'What just happened' })).toContainText('Bad Man');

  const drawn = async () => (await sidewinder.savedState()).deck.discard.length;
  const before = await drawn();
  const { x, y, width } = await panel.getByRole('button', { name: 'Next card' }).boundingBox();
  for (let tap = 0; tap < 2; tap++) await phone.touchscreen.tap(x + width / 2, y + 10);
  await expect.poll(drawn).toBe(before + 1);
  await expect(panel).not.toContainText(/1 action left|has not acted/);
  expect(await drawn()).toBe(before + 1);
});

test('with no map and real dice, the thumb gives the range, the cover and the outcome', async ({
  sidewinder,
  seated,
}) => {
  const game = scene(
    { Deputy: [10, 10] },
    { 'Bad Man': [20, 10], Thug: [30, 10] },
    { mapped: false, dice: 'real' },
  );
  const phone = await seated(game.draw('Deputy').battle);

  await press(phone, 'Shoot');
  await press(phone, 'Thug');
  await press(phone, /^Long/);
  await press(phone, 'Soft cover');
  await expect(panelOf(phone)).toContainText(/long range.*soft cover/);
  await press(phone, 'Fire');
  await press(phone, /^Killed/);
  await expect
    .poll(async () => (await sidewinder.savedState()).figures.find(({ name }) => name === 'Thug').status)
    .toBe('dead');
});
