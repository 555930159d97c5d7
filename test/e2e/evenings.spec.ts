import type { Page } from '@playwright/test';
import { shippedScenarios } from '../../src-core/skedaddle/scenarios';
import { battlePage } from './battle-page';
import { expect, test } from './harness';
import { calibrate, layIt, takePhoto } from './table-photo';
import { dragOnTable } from './table-pointer';

async function click(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).first().click();
}

test('with no map and real dice, cancelled building rolls keep the scenario', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const { name } = shippedScenarios().find(({ deployment }) => deployment === 'buildings');
  await click(page, 'New battle', 'Real dice', 'No map');
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption(`${name} (house)`);
  await click(page, 'Start the battle');
  await expect(page.getByRole('region', { name: 'Your dice' })).toContainText('rolls for a building');
  await page.keyboard.press('Escape');
  expect((await sidewinder.savedState()).scenario.terms.name).toBe(name);

  await click(page, 'Roll for buildings');
  await page.keyboard.press('r');
  expect((await sidewinder.savedState()).deployment.kind).toBe('buildings');

  await click(page, 'More…', 'Call the result', 'Real deck', 'A draw');
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Escape');
  await screen.button('Aftermath').click();
  await expect(page.getByRole('radio', { name: 'Real dice' })).toBeChecked();
});

test('a battle starts from a photo, which is traced, and Sight stays on', async ({ sidewinder }) => {
  let page = await sidewinder.launch();
  const { file, corners } = await takePhoto(page);
  await click(page, 'New battle');
  await page.locator('input[type=file]').setInputFiles(file);
  await calibrate(page, corners);
  await layIt(page);
  await click(page, 'Start the battle', 'Trace the terrain');
  await expect(page.getByText('The picture blocks nothing')).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Trace building');
  await page.keyboard.press('Escape');
  await page.keyboard.press('b');
  await dragOnTable(page, { x: 20, y: 12 }, { x: 28, y: 18 });
  await expect(page.getByText('no way in yet')).toBeVisible();
  await click(page, 'Done', 'Sight');

  const { table, figures } = await sidewinder.savedState();
  expect(table).toMatchObject({ widthInches: 48, heightInches: 36, terrain: [{ traced: true }] });
  expect(figures.at(-1).position.x).toBeGreaterThan(48 - 6);

  page = await sidewinder.relaunch();
  await expect(battlePage(page).button('Sight')).toHaveAttribute('aria-pressed', 'true');
  await expect(battlePage(page).button('Rings')).toHaveAttribute('aria-pressed', 'false');
  await dragOnTable(page, figures.at(-1).position, { x: 34, y: 4 });
  await click(page, 'Line up again');
  expect((await sidewinder.savedState()).figures.at(-1).position).toEqual(figures.at(-1).position);
});

test('the form waits while warbands are made, and an aftermath leads to the next battle', async ({
  sidewinder,
}) => {
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await click(page, 'New battle', 'No map');
  await click(page, 'Warbands', 'Draw Lawmen', 'To battle', 'Warbands', 'Draw Outlaws', 'To battle');
  await click(page, 'Start the battle');
  await expect(screen.nowActing).toBeVisible();
  const first = await sidewinder.savedState();
  expect(first.mapped).toBe(false);
  const warbandIds = (await sidewinder.savedCampaign()).warbands.map(({ id }) => id);
  expect(first.sides.map(({ warbandId }) => warbandId)).toEqual(warbandIds);

  await click(page, 'Options', 'A draw', 'Aftermath', 'Next: The fallen', 'Next: Pay and loot');
  await click(page, 'Roll for loot', 'Next: Bounties', 'Pay out', 'Next: Hiring and gear', 'Finish');
  await click(page, 'Next battle', 'Start the battle');
  await expect(screen.nowActing).toBeVisible();
  const second = await sidewinder.savedState();
  expect(second).toMatchObject({ title: 'Showdown at Dry Fork 2', mapped: false });
  expect(second.sides.map(({ warbandId }) => warbandId)).toEqual(warbandIds);
});
