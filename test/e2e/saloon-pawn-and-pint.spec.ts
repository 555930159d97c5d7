import { expect, expectNothingToScroll, test } from './harness';

test('three people shoot it out with real dice, across a restart', async ({ sidewinder }) => {
  let page = await sidewinder.launch();
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const litRow = () => page.getByRole('region', { name: 'Marksman Chart' }).locator('[aria-current=true]');

  await button('Saloon').click();
  await page
    .getByRole('listitem', { name: /Pawn & Pint/ })
    .getByRole('button', { name: 'New game' })
    .click();
  await button('Remove seat 4').click();
  for (const seat of [2, 3])
    await page
      .getByRole('radiogroup', { name: `Seat ${seat} is played by` })
      .getByLabel('Person')
      .check();
  await page.getByLabel('Name of seat 3').fill('Tex');
  await expect(button('Start the game')).toBeDisabled();
  await page.getByLabel('Name of seat 3').fill('<b>Belle</b>');
  await page.getByLabel('Seat 2 is the youngest').check();
  await page.getByLabel('Real dice').check();
  await button('Start the game').click();

  await expect(page.getByText('Dusty, name your target')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Donald Lewis.*alter, copy and share/);
  await button(/^Tex/).click();
  await press('8');
  await expect(litRow()).toContainText('Hat Trick');

  page = await sidewinder.relaunch();
  await expect(litRow()).toContainText('Hat Trick');
  await press('2');
  await expect(button('1 off Tex and <b>Belle</b>')).toBeVisible();
  await press('b');
  await expect(button('Tex: 4 of 5 health, shooting')).toBeVisible();
  await press('Control+z a');
  await expect(button('Tex: 2 of 5 health, shooting')).toBeVisible();
  await expect(button('<b>Belle</b>: 5 of 5 health')).toBeVisible();

  await press('d');
  await button('Even').click();
  await press('4');
  await expect(page.getByRole('log')).toContainText('Tex calls even, and wins the dispute.');

  // Dead Eye on Dusty, whose Stray Bullet takes the last token; then Belle's Dead Eye on Tex.
  await press('1 0 2 7');
  await expect(button('Dusty: 0 of 5 health, out')).toBeDisabled();
  await press('3 0');
  await expect(page.getByRole('group', { name: 'Result' })).toContainText('<b>Belle</b> wins');
  await expectNothingToScroll(page);
  await button('Play again').click();
  await expect(page.getByLabel('Name of seat 2')).toHaveValue('<b>Belle</b>');
});
