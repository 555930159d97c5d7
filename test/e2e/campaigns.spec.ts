import { expect, test } from './harness';

test('campaigns are made, renamed, duplicated, archived and exchanged', async ({ sidewinder }) => {
  let page = await sidewinder.launch();
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const names = (group: string) => page.getByRole('list', { name: group }).locator('strong');

  await button('Quick gunfight').click();
  await page.getByRole('region', { name: 'Now acting' }).waitFor();
  await button('Home').click();
  await button(/^Campaigns/).click();
  await page.getByLabel('Campaign name').fill('Red Mesa: <b>1876</b>');
  await page.keyboard.press('Enter');
  await button('Duplicate').click();
  await expect(page.getByLabel('Campaign name')).toHaveValue('Red Mesa: <b>1876</b> 2');
  await button('Archive').click();
  await expect(names('Archived')).toHaveText(['Red Mesa: <b>1876</b> 2']);
  const file = await sidewinder.savedFile(() => button('Export').click());

  await page.getByLabel('Name of the new campaign').fill('Winter league');
  await button('Start a campaign').click();
  await expect(names('In play')).toHaveText(['Red Mesa: <b>1876</b>', 'Winter league']);
  await expect(page.getByRole('main')).toContainText('All quiet in town');

  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await expect(page.getByLabel('Campaign name')).toHaveValue('Red Mesa: <b>1876</b> 3');

  page = await sidewinder.relaunch();
  await expect(button(/^Campaigns/)).toContainText('Red Mesa: <b>1876</b> 3');
  await expect(page.getByRole('region', { name: 'Recent battles' })).toContainText('Trouble at Dry Fork');
});
