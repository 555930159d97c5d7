import { expect, test } from './harness';

test('the forecast runs only when asked, follows the form, and never outlives its screen', async ({
  sidewinder,
}) => {
  const page = await sidewinder.launch();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const forecast = page.getByRole('region', { name: 'Forecast' });
  const workers = () => expect.poll(() => page.workers().length);
  const slow = { timeout: 30_000 };

  await button('New battle').click();
  await expect(button('Start the battle')).toBeVisible();
  await workers().toBe(0);
  await button('Forecast').click();
  await expect(forecast).toContainText(/Lawmen \d+% ±\d+\s*Outlaws \d+% ±\d+/, slow);
  await expect(forecast).toContainText(
    'Computer play of these posses on the table of Dry Fork, under the rules in force.',
  );
  await button('Stop').click();
  await workers().toBe(0);

  await button('More…').click();
  await expect(page.getByRole('region', { name: 'Length' })).toContainText('turns on average');
  const outlaws = page.getByRole('table', { name: 'Outlaws' }).getByRole('row');
  // A heading and the posse of six. Special cards may bring others.
  await expect(outlaws.filter({ hasNotText: 'joins in' })).toHaveCount(7);
  await page.keyboard.press('Escape');

  await button('Add a side').click();
  await expect(forecast).toContainText('Townsfolk');
  await workers().toBeGreaterThan(0);
  await button('Back').click();
  await workers().toBe(0);

  await button('New battle').click();
  await workers().toBeGreaterThan(0);
  await button('Start the battle').click();
  await expect(page.getByRole('region', { name: 'Now acting' })).toBeVisible();
  await workers().toBe(0);
});
