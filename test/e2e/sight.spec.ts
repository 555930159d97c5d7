import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { openGround } from '../../src-core/games/skedaddle/rules/ready-town';
import { makePiece } from '../../src-core/table/terrain-kinds';
import { point, scene, type Spot } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, expectNothingToScroll, test } from './harness';
import { pointAtSpot, spotOnScreen } from './table-pointer';

const terrain = [
  makePiece({ id: 'saloon', kind: 'building', name: 'Saloon', centre: point([12, 12]), openings: [] }),
  makePiece({ id: 'fence', kind: 'fence', centre: point([12, 22]) }),
];
const street = () =>
  scene(
    { Deputy: [12, 18] },
    { Thug: [12, 7], Bandit: [12, 24] },
    { layout: { ...openGround(36, 30), terrain } },
  ).draw('Deputy').battle;

/** Whether anything is painted over the scenery at a spot. */
async function isShaded(page: Page, spot: Spot) {
  const pixel = await spotOnScreen(page, point(spot));
  return page.getByTestId('table').evaluate((table, { x, y }) => {
    const canvas = [...table.querySelectorAll('canvas')].at(-1);
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    return canvas.getContext('2d').getImageData((x - left) * scale, (y - top) * scale, 1, 1).data[3] > 80;
  }, pixel);
}

test('the prompt fills in cover and names its piece, and a blocked shot can be waived', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('Deputy cannot see Thug');
  await sidewinder.seed(skedaddle, street());
  const page = await sidewinder.launch();
  const { shot, log, button } = battlePage(page);
  await expect(page.getByText('In sight: Bandit (55.6%)')).toBeVisible();

  await page.keyboard.press('s');
  await expect(shot.getByRole('radio', { name: 'Soft' })).toBeChecked();
  await expect(shot.getByRole('radio', { name: 'Short' })).toBeChecked();
  await expect(shot).toContainText('soft cover from the Fence');
  await expectNothingToScroll(page);
  await page.keyboard.press('1');
  await expect(shot).toContainText('75% to hit');
  await expect(shot).toContainText('Overruled: soft cover from the Fence');

  await page.keyboard.press('s');
  await expect(shot).toContainText('Deputy cannot see Thug: blocked by the Saloon’s wall.');
  await page.keyboard.press('Enter');
  await button('Allow anyway').click();
  await expect(log).toContainText(/Deputy fires the .* at Thug/);
});

test('the shading follows a figure as it is dragged', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, street());
  const page = await sidewinder.launch();
  const shaded = async () => [await isShaded(page, [12, 2]), await isShaded(page, [2, 12])];
  expect(await shaded()).toEqual([false, false]);

  await page.keyboard.press('Shift+S');
  await expect(battlePage(page).button('Sight')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(shaded).toEqual([true, false]);

  await pointAtSpot(page, point([12, 18]));
  await page.mouse.down();
  await pointAtSpot(page, point([22, 12]));
  await expect.poll(shaded).toEqual([false, true]);
});
