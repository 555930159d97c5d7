import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { smallBattle } from '../renderer/screens/battle/small-battle';
import { expect, test } from './harness';

test('Enter then Space goes from launch to the first card', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  await expect(page.getByText('All quiet in town')).toBeVisible();
  await expect(page.getByText(/unofficial/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: /Setting up/ })).toBeVisible();
  await page.keyboard.press('Space');
  await expect(page.getByRole('heading', { name: /Dry Fork.*Turn 1/ })).toBeVisible();
});

test('a new battle has three sides, a chosen posse, its own table and a raid', async ({ sidewinder }) => {
  sidewinder.allowAlerts('needs at least one character.');
  const page = await sidewinder.launch();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await button('New battle').click();
  await page.getByLabel('Battle title').fill('Three-way <b>split</b>');
  await page.getByLabel('Seed').fill('mule');
  await button('Add a side').click();

  const lawmen = page.getByRole('region', { name: 'Side 1' });
  await lawmen.getByRole('button', { name: 'Fewer characters' }).click();
  await lawmen.getByRole('button', { name: 'Redraw' }).click();
  const shownLawmen = await lawmen.locator('li strong').allTextContents();
  expect(shownLawmen).toHaveLength(5);

  const third = page.getByRole('region', { name: 'Side 3' });
  await third.getByLabel('Side name').fill('Vigilantes');
  await third.getByLabel('Allegiance').selectOption('Lawman');
  await third.getByRole('button', { name: 'Chosen' }).click();
  await expect(page.getByRole('alert')).toHaveText('Vigilantes needs at least one character.');
  await expect(button('Start the battle')).toBeDisabled();
  // $6, four stats a step up at $2.50, and a $6 sixgun.
  await third.getByLabel('Add a character').selectOption('Deputy, $22.00');
  await third.getByLabel('Add a weapon').selectOption('Shotgun, $5.50');
  await third.getByRole('button', { name: 'Remove Sixgun from Deputy' }).click();
  await expect(third.getByRole('paragraph')).toHaveText('1 character $21.50');

  await button('Open ground').click();
  await button('48×48').click();
  await page.getByLabel('Width (inches)').fill('9999');
  await button('More rattlesnakes').click();
  await expect(page.getByLabel('Width (inches)')).toHaveValue('240');
  await button('Raiders').click();
  await page.getByLabel('Raiding side').selectOption('Vigilantes');
  await page.getByLabel('Secret edge').selectOption('The south');
  await button('Real dice').click();
  await button('Start the battle').click();

  await expect(page.getByRole('heading', { name: /Three-way <b>split<\/b>/ })).toBeVisible();
  await expect(button('Undo: Deployment')).toBeVisible();
  const battle = await sidewinder.savedState();
  expect(battle).toMatchObject({
    chance: { seed: 'mule', dice: 'real' },
    table: { widthInches: 240, heightInches: 48, terrain: [] },
    sides: [{ name: 'Lawmen' }, { name: 'Outlaws' }, { name: 'Vigilantes', edge: 'south' }],
    snakes: { length: 2 },
    figures: { length: 12 },
  });
  expect(battle.figures.slice(0, 5).map(({ type }) => type)).toEqual(shownLawmen);
  expect(battle.figures[11]).toMatchObject({
    type: 'Deputy',
    status: 'reserve',
    weapons: [{ name: 'Shotgun' }],
  });
});

test('recent battles open, delete with undo, and name a damaged file', async ({ sidewinder }) => {
  const damagedPath = await sidewinder.seed(skedaddle, smallBattle());
  writeFileSync(damagedPath, '{ "torn');
  await sidewinder.seed(skedaddle, { ...smallBattle(), title: 'Old Grudge' });
  await sidewinder.seed(skedaddle, smallBattle());
  const page = await sidewinder.launch();
  await page.getByRole('button', { name: 'Home' }).click();

  const recent = page.getByRole('region', { name: 'Recent battles' });
  await expect(recent.getByRole('listitem')).toHaveCount(3);
  await expect(recent.getByRole('listitem').filter({ hasText: 'Cannot be read' })).toContainText(
    basename(damagedPath),
  );
  await recent.getByRole('button', { name: 'Delete Old Grudge' }).click();
  await expect(recent.getByRole('button', { name: /Open Old Grudge/ })).toBeHidden();
  await recent.getByRole('button', { name: 'Undo deleting Old Grudge' }).click();
  await recent.getByRole('button', { name: /Open Old Grudge Setting up/ }).click();
  await expect(page.getByRole('heading', { name: /Old Grudge/ })).toBeVisible();
});
