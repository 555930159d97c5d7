import { campaignGame, freshCampaign } from '../../src-core/campaign/game';
import { step } from '../../src-core/engine/step';
import { dropFiles } from './drop-files';
import { expect, test } from './harness';

const PICTURE = 'docs/battle.png';

test('a warband is built, priced, reordered, undone and kept', async ({ sidewinder }) => {
  let page = await sidewinder.launch();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const type = async (name: string, text: string) => {
    await field(name).fill(text);
    await field(name).press('Enter');
  };
  const rows = () => page.getByRole('listbox', { name: 'Characters' }).getByRole('option');
  await button('Warbands').click();
  await button('New warband').click();
  await type('Warband name', 'Tin <b>Stars</b>');
  await field('Add a character').selectOption('Deputy, $22.00');
  await field('Add a character').selectOption('From scratch');
  await expect(field('Name')).toBeFocused();
  await page.keyboard.type('Ma Kettle\n');
  await page.getByRole('radiogroup', { name: 'Guts' }).getByLabel('D10').check();
  await field('Add a trait').selectOption('Command 1, $4.00');
  await button('More levels of Command').dblclick();
  await field('Add a weapon').selectOption('Shotgun, $5.50');
  await page.getByRole('region', { name: 'Character' }).locator('[type=file]').setInputFiles(PICTURE);
  await expect(rows().getByRole('img', { name: 'Portrait of Ma Kettle' })).toBeVisible();

  // $6, two die steps at $2.50, Command 3 at $4 a level and a $5.50 shotgun make $28.50. The Deputy is $22.
  await type('Budget', '50,49');
  await expect(field('Cost')).toContainText('$50.50');
  await expect(field('Warnings')).toContainText('$0.01 over budget.');
  await type('Own price', '$28.49');
  await expect(field('Cost')).toContainText('$0.00 left');
  await type('Budget', 'plenty');
  await expect(field('Budget')).toHaveValue('$50.49');

  await rows().last().dragTo(rows().first());
  await expect(rows()).toHaveText([/Ma Kettle/, /Deputy/]);
  await rows().first().click();
  await page.keyboard.press('Alt+ArrowDown');
  await page.keyboard.press('ControlOrMeta+d');
  await expect(rows()).toHaveText([/Deputy/, /Ma Kettle/, /Ma Kettle 2/]);
  await page.keyboard.press('Delete');
  await button('Delete Tin <b>Stars</b>').click();
  await expect(page.getByText('Round up a posse')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');

  page = await sidewinder.relaunch();
  await button('Warbands').click();
  await expect(rows()).toHaveText([/Deputy/, /Ma Kettle.*Command 3.*Shotgun.*D10.*\$28\.49/s]);
  await expect(rows().getByRole('img', { name: 'Portrait of Ma Kettle' })).toBeVisible();
});

test('a saved warband enters a battle without its dead, and its foe is saved too', async ({ sidewinder }) => {
  sidewinder.allowAlerts('Coyotes cannot fight itself.');
  const drawing = { area: 'warband', type: 'create', name: 'Coyotes', allegiance: 'outlaw', drawn: true };
  const campaign = structuredClone(step(campaignGame, freshCampaign('Club', 'mule'), drawing).state);
  const [{ id: warbandId, members }] = campaign.warbands;
  const record = { battles: 1, victims: [], experience: 0, bountyCents: 0, advances: [], history: [] };
  const limp = { ...campaign.chronicle.rules.injuries[0], name: 'Limp', laidUp: false };
  campaign.chronicle.careers[members[0].id] = { ...record, name: 'Gone', dead: true, injuries: [] };
  campaign.chronicle.careers[members[1].id] = { ...record, name: 'Hurt', dead: false, injuries: [limp] };
  campaign.rules.settings.usualPosseSize.value = 3;
  await sidewinder.seedCampaign(campaign);

  const page = await sidewinder.launch();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await button('Warbands').click();
  await expect(page.getByRole('list', { name: 'Career' })).toContainText('Dead.');
  await button('To battle').click();
  const [first, second] = [1, 2].map((side) => page.getByRole('region', { name: `Side ${side}` }));
  await expect(second).toContainText(`${members[0].name} is dead`);
  await first.getByLabel('Saved warband').selectOption('Coyotes (6)');
  await expect(page.getByRole('alert')).toContainText('Coyotes cannot fight itself.');
  await first.getByRole('button', { name: 'Drawn' }).click();
  await first.getByRole('button', { name: 'Save as a warband' }).click();
  await second.getByRole('button', { name: `Remove ${members[5].name}`, exact: true }).click();
  await button('Start the battle').click();
  await expect(page.getByRole('heading', { name: /Setting up/ })).toBeVisible();

  const { warbands } = await sidewinder.savedCampaign();
  expect(warbands).toMatchObject([{ members: { length: 6 } }, { name: 'Lawmen', members: { length: 3 } }]);
  const battle = await sidewinder.savedState();
  expect(battle.sides).toMatchObject([{ warbandId: warbands[1].id }, { name: 'Coyotes', warbandId }]);
  expect(battle.figures.map(({ memberId }) => memberId)).toEqual(
    [...warbands[1].members, ...members.slice(1, 5)].map(({ id }) => id),
  );
  expect(battle.figures[3].injuries).toMatchObject([{ name: 'Limp' }]);
});

test('pasted rows and a dropped file open the import, and the warband exports', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const rows = page.getByRole('listbox', { name: 'Characters' }).getByRole('option');
  await button('Warbands').click();
  await page.getByText('Round up a posse').click();
  await sidewinder.electron.evaluate(({ clipboard }) => clipboard.writeText('Name\tType\nSal\tThug'));
  await page.keyboard.press('ControlOrMeta+v');
  await button('Import 1 character').click();
  await expect(rows).toHaveText([/Sal/]);

  await dropFiles(rows.first(), { 'law.csv': 'Name,Type\nAnn,Deputy\nBo,Sheriff' });
  await button('Import 2 characters').click();
  await expect(rows).toHaveText([/Ann/, /Bo/]);
  await button('Export…').click();
  await expect(page.getByRole('dialog', { name: /law/i })).toBeVisible();
});
