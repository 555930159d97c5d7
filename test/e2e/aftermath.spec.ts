import { skedaddle } from '../../src-core/games/skedaddle/game';
import { bankRaid } from '../core/campaign/saga';
import { battlePage } from './battle-page';
import { expect, test } from './harness';

test('an aftermath with real dice survives a restart, and pays once', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, bankRaid());
  let page = await sidewinder.launch();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
  await press('Campaign');
  await press('Aftermath of The bank raid');
  await press('Keep as a warband');
  await press('Keep as a warband');
  await page.getByRole('radio', { name: 'Real dice' }).check();
  await press('Next: The fallen');
  await press('Roll for the fallen');
  await battlePage(page).giveDice(3, 1, 6, 4, 1);

  page = await sidewinder.relaunch();
  await press('Campaign');
  await expect(page.getByLabel('Fate of Deputy').locator('option:checked')).toContainText('Winged arm');
  await press('Next: Pay and loot');
  await press('Roll for loot');
  await battlePage(page).giveDice(3, 2);
  await page.getByLabel('Pay for a win').fill('25.10');
  await press('Next: Bounties');
  await press('Pay out');
  await press('Next: Hiring and gear');
  // 25.10 for the win, 3.00 for two foes, a 3.50 watch and 5.00 on Thug.
  await expect(page.getByRole('region', { name: 'Lawmen' })).toContainText('Cash $36.60');
  await press('Finish');
  await press('All battles');
  await press('Aftermath of The bank raid');
  await expect(page.getByRole('table', { name: 'Takings' }).first()).toContainText('$36.60');
  expect((await sidewinder.savedCampaign()).chronicle.ledger).toHaveLength(7);

  await press('Wanted');
  await expect(page.frameLocator('iframe').locator('.poster')).toContainText([/Bandit.*\$5\.00 REWARD/s]);
});
