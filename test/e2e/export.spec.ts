import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { freshCampaign } from '../../src-core/campaign/game';
import { blankCharacter } from '../../src-core/games/skedaddle/posse/recruiting';
import { expect, test } from './harness';

const NAMES = [
  '=1+1',
  '<b>Bo</b>',
  'José',
  'Жора',
  'Slim, "Jr"',
  'Wellington-Featherstonehaugh '.repeat(6).trim(),
];
const WEAPONS = ['Sixgun', 'Lever-action rifle', 'Shotgun', 'Derringer', 'Knife', 'Lucky spoon'];

async function openExport(sidewinder, notes = '') {
  const campaign = freshCampaign('Dry Fork', 'export');
  const members = NAMES.map((name, index) => ({
    ...blankCharacter(campaign.rules, 'outlaw'),
    id: `hand-${index}`,
    name,
    weapons: [WEAPONS[index]],
    notes: index === 0 ? notes : '',
    costCents: null,
    extraColumns: [],
  }));
  campaign.warbands.push({ id: 'crows', name: 'Crows', allegiance: 'outlaw', budgetCents: null, members });
  await sidewinder.seedCampaign(campaign);
  const page = await sidewinder.launch();
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Warbands' }).click();
  await page.getByRole('button', { name: 'Export…' }).click();
  const dialog = page.getByRole('dialog', { name: 'Export Crows' });
  const press = (name) => dialog.getByRole('button', { name, exact: true }).click();
  return { dialog, press, preview: dialog.frameLocator('iframe') };
}

function pdfPages(path) {
  return execFileSync('pdftotext', ['-raw', path, '-'], { encoding: 'utf8' }).split('\f').slice(0, -1);
}

const unspaced = (text) => text.replace(/\s/g, '');

test('the PDF holds every character and weapon, in whole cards on either paper', async ({ sidewinder }) => {
  const { dialog, press } = await openExport(sidewinder);
  await dialog.getByLabel('Character cards').check();
  await dialog.getByLabel('Activation cards').check();
  for (const paper of ['A4', 'Letter']) {
    await press(paper);
    const path = await sidewinder.savedFile(() => press('Save PDF'));
    const info = execFileSync('pdfinfo', ['-l', '4', path], { encoding: 'utf8' });
    expect(info.match(new RegExp(`pts \\(${paper}\\)`, 'gi'))).toHaveLength(4);
    // The sheet, then 6 character cards, 12 activation cards and a joker at nine to a page.
    const pages = pdfPages(path).map(unspaced);
    expect(pages.map((text) => text.match(/Card\dof2/g)?.length ?? 0)).toEqual([0, 3, 9, 0]);
    expect(pages[3]).toContain('Joker');
    for (const words of [...NAMES, ...WEAPONS].map(unspaced)) {
      expect(pages[0]).toContain(words);
      expect(pages[1]).toContain(words);
    }
  }
});

test('long notes stay inside their cards, and each format is what its preview showed', async ({
  sidewinder,
}) => {
  const { dialog, press, preview } = await openExport(
    sidewinder,
    `${'WIDE MOMMA, Широкая 荒野 🤠 and so on. '.repeat(40)}Amen`,
  );
  await dialog.getByLabel('Roster sheet').uncheck();
  await expect(dialog.getByRole('button', { name: 'Save PDF' })).toBeDisabled();
  await dialog.getByLabel('Character cards').check();
  await expect(preview.getByText('Amen')).toBeAttached();
  const spills = await preview
    .locator('.card > div')
    .evaluateAll((faces) => faces.map((face) => face.scrollHeight - face.clientHeight));
  expect(Math.max(...spills)).toBeLessThanOrEqual(1);

  await press('HTML');
  const page = await sidewinder.savedFile(() => press('Save HTML'));
  expect(basename(page)).toBe('Crows character cards.html');
  expect(readFileSync(page, 'utf8')).toBe(await dialog.locator('iframe').getAttribute('srcdoc'));

  await press('JSON');
  const json = readFileSync(await sidewinder.savedFile(() => press('Save JSON')), 'utf8');
  expect(JSON.parse(json).characters.map(({ name }) => name)).toEqual(NAMES);

  await press('CSV');
  expect(readFileSync(await sidewinder.savedFile(() => press('Save CSV')), 'utf8')).toContain('Lucky spoon');

  await press('Excel');
  const workbook = unzipSync(readFileSync(await sidewinder.savedFile(() => press('Save Excel'))));
  expect(strFromU8(workbook['xl/sharedStrings.xml'])).toContain('Lucky spoon');

  await press('Markdown');
  await press('Copy Markdown');
  const shown = await dialog.getByLabel('Preview').inputValue();
  expect(shown).toContain('Жора');
  await expect.poll(() => sidewinder.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(shown);
});
