import { skedaddle } from '../../src-core/games/skedaddle/game';
import { openGround } from '../../src-core/games/skedaddle/rules/ready-town';
import { point, type Posse, scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, expectNothingToScroll, test } from './harness';
import { dragOnTable, pointAtSpot, spotOnScreen } from './table-pointer';

const line = (type: string, x: number): Posse =>
  Object.fromEntries(
    Array.from({ length: 12 }, (_, row) => [`${type} ${row + 1}`, { at: [x, 2 + 4 * row], type }]),
  );
const ranks = () =>
  scene(line('Deputy', 10), line('Bandit', 60), { layout: openGround(72, 48) }).draw('Deputy 6').battle;

test('two dozen are listed at once, and a box picks a group that is placed as one step', async ({
  sidewinder,
}) => {
  await sidewinder.seed(skedaddle, ranks());
  const page = await sidewinder.launch();
  await expect(page.getByRole('button', { name: 'Edit Bandit 12' })).toBeInViewport();
  await expectNothingToScroll(page);
  const across = async () =>
    (await sidewinder.savedState()).figures.slice(0, 4).map(({ position }) => Math.round(position.x));

  await page.keyboard.press('p');
  await dragOnTable(page, point([5, 0.5]), point([15, 12]));
  await expect(page.getByText('3 pieces picked')).toBeVisible();
  await dragOnTable(page, point([10, 6]), point([20, 6]));
  await expect.poll(across).toEqual([20, 20, 20, 10]);
  await battlePage(page).undo.click();
  await expect.poll(across).toEqual([10, 10, 10, 10]);
  await page.keyboard.press('Escape');
  await expect(page.getByText('3 pieces picked')).toBeHidden();
});

test('a figure in the way gives cover or blocks the shot, by the house switches', async ({ sidewinder }) => {
  await sidewinder.seed(
    skedaddle,
    scene({ Deputy: [10, 20], Sheriff: [14, 20] }, { Thug: [18, 20] }).draw('Deputy').battle,
  );
  const page = await sidewinder.launch();
  const switchOn = async (name: RegExp) => {
    await page.keyboard.press(',');
    await page.getByRole('checkbox', { name }).check();
    await page.keyboard.press('Escape');
  };
  // Two dice needing 5: 1 − (4/8)² in the open, and 1 − (4/6)² in soft cover.
  await expect(page.getByText('In sight: Thug (75%)')).toBeVisible();
  await switchOn(/Figures give cover/);
  await expect(page.getByText('In sight: Thug (55.6%)')).toBeVisible();
  await switchOn(/Figures block sight/);
  await expect(page.getByText('No enemy is in sight.')).toBeVisible();
});

test('Follow closes in on whoever acts, holds still under a drag, and outlasts a restart', async ({
  sidewinder,
}) => {
  await sidewinder.seed(skedaddle, ranks());
  let page = await sidewinder.launch();
  const view = () => Promise.all([0, 1].map(async (x) => (await spotOnScreen(page, { x, y: 0 })).x));
  const zoom = () => view().then(([left, right]) => right - left);
  const fitted = await zoom();
  await page.keyboard.press('Shift+F');
  await expect.poll(zoom).toBeCloseTo(2 * fitted);

  const framed = await view();
  await pointAtSpot(page, point([10, 22]));
  await page.mouse.down();
  await pointAtSpot(page, point([14, 22]));
  expect(await view()).toEqual(framed);
  await page.mouse.up();
  expect(await view()).toEqual(framed);

  page = await sidewinder.relaunch();
  await expect.poll(zoom).toBeCloseTo(2 * fitted);
});
