import type { Page } from '@playwright/test';
import { expect, test } from './harness';
import { clickSpot, dragOnTable, pointAtSpot } from './table-pointer';

const at = (x: number, y: number) => ({ x, y });
const near = (x: number, y: number) => ({ x: expect.closeTo(x, 0.7), y: expect.closeTo(y, 0.7) });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openBareTable(sidewinder) {
  const page: Page = await sidewinder.launch();
  await page.getByRole('button', { name: 'Quick gunfight' }).click();
  await button(page, 'Terrain').click();
  await button(page, 'Clear the terrain').click();
  await page.getByLabel('Snap to 0.5″').check();
  return page;
}

test('a traced building, turned 22.5 degrees, is picked and resized by its outline and reloads exactly', async ({
  sidewinder,
}) => {
  let page = await openBareTable(sidewinder);
  const terrain = async () => (await sidewinder.savedState()).table.terrain;
  await button(page, 'Trace building').click();
  await dragOnTable(page, at(6, 8), at(14, 12));
  await button(page, 'Window').click();
  await clickSpot(page, at(8, 12));
  await page.getByLabel('Angle (°)').fill('22.5');
  await button(page, 'Select').click();

  const inspector = page.getByRole('region', { name: 'Inspector' });
  await clickSpot(page, at(13.8, 8.2));
  await expect(inspector).toBeHidden();
  await clickSpot(page, at(12.8, 13));
  await expect(inspector).toBeVisible();
  // From its front right corner, 2″ along its own width.
  await dragOnTable(page, at(12.93, 13.38), at(14.78, 14.14));
  const [building] = await terrain();
  expect(building).toMatchObject({
    number: 1,
    widthInches: 10,
    depthInches: 4,
    rotationDegrees: 22.5,
    centre: near(10.92, 10.38),
    openings: [{ kind: 'window', edge: 2, open: true }],
  });

  await pointAtSpot(page, at(11, 10));
  await page.mouse.down();
  await pointAtSpot(page, at(20, 20));
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(button(page, 'Undo: Resize Building (1)')).toBeVisible();

  await button(page, 'Save or load a layout…').click();
  await page.getByLabel('Save this table as').fill('Lone barn');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Use Lone barn')).toBeVisible();
  page = await sidewinder.relaunch();
  expect(await terrain()).toEqual([building]);

  await page.getByRole('navigation', { name: 'Screens' }).getByText('Home').click();
  await button(page, 'New battle').click();
  await button(page, 'Layouts…').click();
  await button(page, 'Use Lone barn').click();
  await button(page, 'Start the battle').click();
  await page.getByTestId('table').waitFor();
  expect(await sidewinder.savedState()).toMatchObject({
    title: 'Showdown at Lone barn',
    table: { terrain: [building] },
  });
});

test('pieces are placed, boxed, nudged, copied, locked and deleted, a step at a time', async ({
  sidewinder,
}) => {
  const page = await openBareTable(sidewinder);
  const centres = async () =>
    (await sidewinder.savedState()).table.terrain.map(({ centre }) => [centre.x, centre.y]);
  await button(page, 'Barrel').click();
  await clickSpot(page, at(5, 5));
  await button(page, 'Wall line').click();
  for (const corner of [at(10, 4), at(16, 4), at(16, 8)]) await clickSpot(page, corner);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await dragOnTable(page, at(2, 2), at(20, 12));
  await dragOnTable(page, at(5, 5), at(7, 15));
  await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(centres).toEqual([
    [8, 15],
    [16, 16],
  ]);
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+d');
  await expect.poll(centres).toEqual([
    [5, 5],
    [13, 6],
    [6, 6],
    [14, 7],
  ]);

  await page.getByRole('listbox', { name: 'Pieces on the table' }).press('Home');
  for (const key of ['k', 'ControlOrMeta+a', 'Delete']) await page.keyboard.press(key);
  await expect.poll(centres).toEqual([[5, 5]]);
  await button(page, 'Done').click();
  await expect(button(page, 'Ruler')).toBeVisible();
});
