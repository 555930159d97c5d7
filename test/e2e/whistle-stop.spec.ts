import { readFileSync } from 'node:fs';
import { battlePage } from './battle-page';
import { dropFiles } from './drop-files';
import { expect, test } from './harness';

test('Whistle Stop goes out and in as a file, and its station and deputies follow undo and a restart', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('bad.json: Whistle Stop, field scenario.effects[0].if[0].turn');
  let page = await sidewinder.launch();
  async function click(...names: (string | RegExp)[]) {
    for (const name of names) await page.getByRole('button', { name, exact: true }).click();
  }
  const score = () => page.getByRole('region', { name: 'Score' });

  await click('Scenarios', /^Whistle Stop/);
  const text = readFileSync(await sidewinder.savedFile(() => click('Export')), 'utf8');
  await dropFiles(page.getByRole('main'), { 'bad.json': text.replace('"turn": 2', '"turn": 0') });
  await expect(page.getByRole('alert')).toContainText('field scenario.effects[0].if[0].turn');
  await click('OK');
  await dropFiles(page.getByRole('main'), { 'raid.json': text });
  await page.getByLabel('Damage points').fill('1');
  await page.keyboard.press('Enter');
  expect((await sidewinder.savedCampaign()).scenarios).toMatchObject([{ name: 'Whistle Stop 2' }]);

  await click('Play it', 'Real dice', 'Real deck', 'No map', 'Start the battle');
  await expect(score()).toContainText('Station: 0 of 1 damage · Deputies to come');
  await click('Name the card', 'Q♥, Bandit', 'Throw', 'Enter dice');
  await battlePage(page).giveDice(8);
  await page.getByRole('checkbox', { name: 'Station', exact: true }).check();
  await page.keyboard.press('Enter');
  await expect(score()).toContainText(/Raiders\s*8\s*Station: wrecked/);

  await click('Deck', 'Start turn 2 now');
  await expect(battlePage(page).reminders).toContainText(
    'from the west: Deputy, Deputy 2 and Deputy 3. Shuffle in J, 10 and 9 in ♠♣.',
  );
  page = await sidewinder.relaunch();
  await expect(battlePage(page).nowActing).toContainText('24 cards left');
  await battlePage(page).undo.click();
  await expect(score()).toContainText('Deputies to come');
  await battlePage(page).undo.click();
  await expect(score()).toContainText('Station: 0 of 1 damage');
});
