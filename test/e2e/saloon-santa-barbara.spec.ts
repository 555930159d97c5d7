import { freshChance } from '../../src-core/engine/chance';
import { santaBarbara } from '../../src-core/games/saloon/santa-barbara/game';
import { newMatch } from '../../src-core/games/saloon/santa-barbara/setup';
import { legalSheet, rules } from '../core/games/saloon/santa-barbara/scene';
import { expect, expectNothingToScroll, test } from './harness';

test('a match is set up, restarted, played to its end and reported', async ({ sidewinder }) => {
  let page = await sidewinder.launch();
  const button = (name) => page.getByRole('button', { name });
  await page.getByRole('navigation', { name: 'Screens' }).getByText('Saloon').click();
  await page
    .getByRole('listitem', { name: 'SHOOTOUT! in Santa Barbara' })
    .getByRole('button', { name: 'New game' })
    .click();

  await button('Sheet of seat 6').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('[b]Joe');
  await page.getByRole('radio', { name: /^Rifle/ }).check();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Shottyman needs the Shotgun.');
  await expect(button('Keep this sheet')).toBeDisabled();
  await page.getByRole('checkbox', { name: /^Shottyman/ }).uncheck();
  await page.getByRole('checkbox', { name: /^Eagle Eye/ }).check();
  await expect(page.getByRole('radio', { name: 'Item C: Spectacles' })).toBeDisabled();
  await button('Keep this sheet').click();
  await button('Fewer kills').click({ clickCount: 2 });
  await page.getByLabel('Seed').fill('dust');
  await button('Start the game').click();

  // Hit +5 against Evasion +2 is 30 in 36.
  await expect(button('Amos Quill 83.3% to hit')).toBeVisible();
  await expectNothingToScroll(page);
  await page.keyboard.press('1');
  await expect(button('Resolve turn 1')).toBeFocused();

  page = await sidewinder.relaunch();
  await expect(page.getByRole('listitem', { name: '[b]Joe' })).toContainText('Shoot: Amos Quill');
  await button('Resolve turn 1').click();
  await expect(page.getByRole('log')).toContainText('against Evasion');

  const prompt = page.getByRole('region', { name: 'Prompt' });
  await expect(async () => {
    const text = await prompt.innerText();
    if (await page.getByRole('dialog').isVisible()) await button('Ride in').click();
    else if (text.includes('computer is playing')) await page.keyboard.press('.');
    else await page.keyboard.press(/Resolve turn|Write a new sheet/.test(text) ? 'Enter' : '1');
    expect(text).toMatch(/win 3–\d/);
  }).toPass({ intervals: [20], timeout: 60_000 });
  expect((await sidewinder.savedState()).over).toBe(true);

  await button('Turn report').click();
  await page.getByRole('combobox', { name: 'Turn' }).selectOption('Opening post');
  const copied = () => sidewinder.electron.evaluate(({ clipboard }) => clipboard.readText());
  await button('Copy BBCode').click();
  await expect.poll(copied).toContain('[b]6. ［b］Joe (Tex)[/b]');
  await page.getByRole('radio', { name: 'Markdown' }).check();
  await button('Copy Markdown').click();
  await expect.poll(copied).toContain(String.raw`### 6\. \[b\]Joe (Tex)`);

  await page.keyboard.press('Escape');
  await button('Play again').click();
  await expect(page.getByRole('textbox', { name: 'Name of seat 6' })).toHaveValue('Tex');
  await expect(page.getByRole('group', { name: 'kills' })).toHaveText('3');
});

test('a referee changes an action, adds a player, and resolves with real dice', async ({ sidewinder }) => {
  sidewinder.allowAlerts('No action is posted for');
  const entrants = ['Joe', 'Jack'].map((name, gang) => ({
    name: `${name}’s player`,
    computer: false,
    gang,
    sheet: legalSheet(name),
  }));
  await sidewinder.seed(santaBarbara, newMatch(rules, freshChance('forum', 'real'), entrants, null));
  const page = await sidewinder.launch();
  const button = (name) => page.getByRole('button', { name, exact: true });
  const card = (name) => page.getByRole('listitem', { name, exact: true });

  await expect(page.getByRole('group', { name: 'Action of Jack' })).toBeVisible();
  await page.keyboard.type('a1');
  await expect(card('Jack')).toContainText('Aim: Joe');
  await button('Jack').click();
  await page.keyboard.type('s1');
  await expect(card('Jack')).toContainText('Shoot: Joe');

  await button('Add a player').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Ann');
  await button('Join').click();
  await expect(card('Ann')).toContainText('Rides in after this turn');

  await button('Resolve now').click();
  await page.getByRole('button', { name: 'Allow anyway' }).click();
  // Hit 6 + 3 beats Evasion 1 + 1, and 4 + 5 damage is all of Joe's 9 Health.
  await page.keyboard.type('614', { delay: 50 });
  await expect(card('Joe')).toContainText('On the waitlist');
  await expect(card('Ann')).toContainText('in the open');

  await button('Not this turn').click();
  await button('Sheet of Joe').click();
  await button('Remove from the match').click();
  await expect(card('Joe')).toBeHidden();
  await button('End the match').click();
  await expect(page.getByRole('group', { name: 'Result' })).toContainText('The Coyotes win 1–0');
});
