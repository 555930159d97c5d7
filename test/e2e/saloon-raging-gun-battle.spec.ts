import { ragingGunBattle } from '../../src-core/games/saloon/raging-gun-battle/game';
import { table } from '../core/games/saloon/raging-gun-battle/scene';
import { expect, expectNothingToScroll, test } from './harness';

const prompt = (page) => page.getByRole('region', { name: 'Prompt' });
const hand = (page, name) => page.getByRole('list', { name: `${name}’s hand` });

async function expectCoveredFor(page, name) {
  await expect(page.getByRole('region', { name: 'Cover screen' })).toContainText(
    `Pass the laptop to ${name}`,
  );
  await expect(hand(page, '')).toHaveCount(0);
}

/** Takes the first thing offered at each step, until the game ends or the steps run out. */
async function playOn(page, steps) {
  for (let taken = 0; taken < steps && !(await page.locator('[aria-label=Result]').count()); taken++) {
    const [asked = ''] = await page.locator('[aria-label=Prompt]').allTextContents();
    const [, marked, owed] = /Discard (\d+) of (\d+)/.exec(asked) ?? [];
    const cards = page.locator(marked === owed ? '.hand .ready' : '.hand [aria-pressed=false]');
    if (asked.includes('Hurry up')) await page.keyboard.press('.');
    else if (await cards.count()) await cards.first().click();
    else if (!(await page.locator('[aria-label=Result]').count()))
      await page.locator('[aria-label=Prompt] button').first().click();
  }
}

test('a game against the computer is played to its end, across a restart', async ({ sidewinder }) => {
  let page = await sidewinder.launch();
  await page.getByRole('navigation', { name: 'Screens' }).getByText('Saloon').click();
  await page
    .getByRole('listitem', { name: 'Raging Gun Battle' })
    .getByRole('button', { name: 'New game' })
    .click();
  await page.getByRole('button', { name: 'Remove seat 3' }).click();
  await page.getByLabel('Archetype of seat 1').selectOption({ label: 'Crime Boss' });
  await page.getByLabel('Seed').fill('doves');
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.getByRole('listitem', { name: 'Tex' })).toContainText('Crime Boss');
  await playOn(page, 30);
  await expect(prompt(page).getByRole('heading')).toBeVisible();
  const before = await sidewinder.savedState();
  expect(before.turn.number).toBeGreaterThan(1);

  page = await sidewinder.relaunch();
  await expect(hand(page, 'Tex').getByRole('button')).toHaveCount(before.players[0].hand.length);
  await expectNothingToScroll(page);
  await playOn(page, 1000);
  const standing = (await sidewinder.savedState()).players.filter(({ hitPoints }) => hitPoints > 0);
  expect(standing).toHaveLength(1);
  await expect(page.getByRole('group', { name: 'Result' })).toContainText(`${standing[0].name} wins`);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.getByLabel('Archetype of seat 1').locator(':checked')).toHaveText('Crime Boss');
});

test('the computer declines twice running without being hurried', async ({ sidewinder }) => {
  await sidewinder.seed(ragingGunBattle, table({}, { computer: true, hand: ['Limp'] }));
  const page = await sidewinder.launch();
  await prompt(page).getByRole('button', { name: 'Attack' }).click();
  await expect(prompt(page)).toContainText('Ann takes aim');
});

test('two people share the keyboard, and their hands stay secret', async ({ sidewinder }) => {
  const state = table(
    { hand: ['Ambush', 'Hostage'], abilities: ['tactics'] },
    { hand: ['Grazed', 'Decoy'], hitPoints: 2 },
  );
  state.chance.dice = 'real';
  await sidewinder.seed(ragingGunBattle, state);
  let page = await sidewinder.launch();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expectCoveredFor(page, 'Ann');
  await page.getByRole('button', { name: 'Ann uses Tactics' }).click();
  await expect(page.locator('body')).not.toContainText('Decoy');
  await page.getByRole('button', { name: 'Show the opponents’ hands' }).click();
  await expect(page.getByRole('list', { name: 'Bo holds' })).toContainText('Decoy');
  await page.getByRole('button', { name: 'Close' }).click();

  await press('s');
  await expect(hand(page, 'Ann')).toContainText('Hostage');
  await press('Enter', 'Enter');
  await expectCoveredFor(page, 'Bo');
  await press('s', 'Enter', '2');
  await expect(page.getByRole('log')).toContainText('Bo plays Decoy.');
  await expectCoveredFor(page, 'Ann');
  await press('s', 'Control+z');
  await expectCoveredFor(page, 'Bo');
  expect(await page.content()).not.toMatch(/Decoy|Grazed|Ambush|Hostage/);
  await press('s');
  await expect(hand(page, 'Bo')).toContainText('Decoy');

  page = await sidewinder.relaunch();
  await expectCoveredFor(page, 'Bo');
  await press('n', 's', '1', 'Enter');
  await expect(prompt(page)).toContainText('needs 3+');
  await press('3', '6', 'Enter');
  await expectCoveredFor(page, 'Bo');
  await press('s', '1', 'Enter');
  await expect(page.getByRole('group', { name: 'Result' })).toContainText('Ann wins');
});

test('a card’s refusal does not wait beside the cover', async ({ sidewinder }) => {
  sidewinder.allowAlerts('That card is played when you are fired at');
  await sidewinder.seed(ragingGunBattle, table({ hand: ['Duck'] }, {}));
  const page = await sidewinder.launch();
  await expectCoveredFor(page, 'Ann');
  await page.keyboard.press('s');
  await hand(page, 'Ann').getByRole('button').click();
  await expect(prompt(page)).toContainText('when you are fired at');
  await page.getByRole('navigation', { name: 'Screens' }).getByText('Saloon').click();
  await page.getByRole('button', { name: 'Resume' }).click();
  await expectCoveredFor(page, 'Ann');
  await expect(prompt(page)).toContainText('Ann’s turn');
});
