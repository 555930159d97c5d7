import { santaBarbara } from '../../src-core/games/saloon/santa-barbara/game';
import { legalSheet, scene, shoot } from '../core/games/saloon/santa-barbara/scene';
import { expect, test } from './harness';

async function setUp(page, game) {
  const back = page.getByRole('button', { name: 'Back', exact: true });
  if (await back.isVisible()) await back.click();
  else await page.getByRole('navigation', { name: 'Screens' }).getByText('Saloon').click();
  await page.getByRole('listitem', { name: game }).getByRole('button', { name: 'New game' }).click();
}

test('set-up forms outlive Esc, another screen and a reload, until the game starts', async ({
  sidewinder,
}) => {
  const page = await sidewinder.launch();
  const button = (name) => page.getByRole('button', { name });
  const name = page.getByRole('textbox', { name: 'Name', exact: true });

  await setUp(page, 'Pawn & Pint');
  await page.getByLabel('Seat 3 is the youngest').check();
  await setUp(page, 'Raging Gun Battle');
  await page.getByLabel('Archetype of seat 1').selectOption('Your own…');
  await page.getByLabel('Own archetype of seat 1').fill('Florist');
  await setUp(page, 'Western in My Pocket');
  await name.fill('Mae');
  await setUp(page, 'Santa Barbara');
  await page.getByLabel('Seed').fill('dust');
  await button('Sheet of seat 5').click();
  await name.fill('Nobody');
  await button('Cancel').click();
  await expect(button('Sheet of seat 5')).toContainText('Lola Sparks');
  await button('Sheet of seat 6').click();
  await name.fill('Joe');
  await page.getByRole('checkbox', { name: /^Shottyman/ }).uncheck();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Tex’s sheet: Choose 2 skills.')).toBeVisible();

  await page.reload();
  await setUp(page, 'Pawn & Pint');
  await expect(page.getByLabel('Seat 3 is the youngest')).toBeChecked();
  await setUp(page, 'Raging Gun Battle');
  await expect(page.getByLabel('Own archetype of seat 1')).toHaveValue('Florist');
  await setUp(page, 'Western in My Pocket');
  await expect(name).toHaveValue('Mae');
  await setUp(page, 'Santa Barbara');
  await expect(page.getByLabel('Seed')).toHaveValue('dust');
  await button('Sheet of seat 6').click();
  await page.getByRole('checkbox', { name: /^Eagle Eye/ }).check();
  await button('Keep this sheet').click();
  await button('Start the game').click();
  await expect(page.getByRole('listitem', { name: 'Joe' })).toBeVisible();
  await setUp(page, 'Santa Barbara');
  await expect(page.getByLabel('Seed')).not.toHaveValue('dust');
});

test('a sheet half built in a match is there when its dialog opens again', async ({ sidewinder }) => {
  const table = scene({ ...legalSheet('Joe'), now: { health: 1 } }, legalSheet('Jack'));
  await sidewinder.seed(santaBarbara, table.turn({ 2: shoot(1) }, [6, 1, 1]).match);
  const page = await sidewinder.launch();
  const button = (name) => page.getByRole('button', { name });
  const name = page.getByRole('textbox', { name: 'Name', exact: true });

  await button('Write a new sheet').click();
  await name.fill('Joe');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Pick a new name.');
  await name.fill('Zed');
  await page.keyboard.press('Escape');
  await button('Add a player').click();
  await name.fill('Ann');

  await page.reload();
  await button('Write a new sheet').click();
  await button('Ride in').click();
  await expect(page.getByRole('listitem', { name: 'Zed' })).toBeVisible();
  await button('Add a player').click();
  await expect(name).toHaveValue('Ann');
  await button('Cancel').click();
  await button('Add a player').click();
  await expect(name).not.toHaveValue('Ann');
});
