import type { Locator, Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { Scene } from '../core/games/skedaddle/scene';
import { TEN_EFFECTS } from '../core/games/skedaddle/ten-effects';
import { battlePage } from './battle-page';
import { clickSpot, dragOnTable } from './table-pointer';
import { expect, expectSaved, test } from './harness';

async function pickStarting(menu: Locator, start: string) {
  const option = menu.locator('option', { hasText: new RegExp(`^\\s*${start}`) });
  await menu.selectOption(await option.getAttribute('value'));
}

function builderPage(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByLabel(name, { exact: true });
  return {
    button,
    field,
    effect: page.getByRole('region', { name: 'Effect 1' }),
    goTo: (name: string) =>
      page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click(),
    open: (name: string) =>
      page.getByRole('navigation', { name: 'Parts of the rules' }).getByRole('button', { name }).click(),

    /** A new entry with one effect. Text is picked from the menu of that label, and a number is typed. */
    async enter(name: string, inputs: Record<string, string | number>) {
      await page.getByRole('button', { name: /^New (trait|weapon|special card)$/ }).click();
      await expect(field('Name')).toBeFocused();
      await page.keyboard.type(name);
      await button('Add an effect').click();
      for (const [key, value] of Object.entries(inputs)) {
        const input = field(key.trim());
        if (typeof value === 'string') await input.selectOption({ label: value });
        else {
          await input.fill(String(value));
          await page.keyboard.press('Enter');
        }
      }
    },
  };
}

test('ten ordinary cards are entered from menus, tried, kept, and undone', async ({ sidewinder }) => {
  test.slow();
  const page = await sidewinder.launch();
  const { goTo, open, enter, effect, button } = builderPage(page);
  const screen = battlePage(page);
  const tryIt = async (play: () => Promise<unknown>, logged: string | RegExp) => {
    await button('Try it').click();
    await expect(screen.nowActing).toBeVisible();
    await play();
    await expect(screen.log).toContainText(logged);
    await button('Back to the rules').click();
  };
  /** Whoever's card is showing shoots at the likeliest target, with typed dice. */
  const shoot = async (...faces: number[]) => {
    await page.keyboard.press('s');
    await expect(screen.shot).toBeVisible();
    await page.keyboard.press('i');
    await screen.giveDice(...faces);
  };
  const testGuts = async () => {
    await page.keyboard.press('.');
    await button('Roll a test').click();
    await page.getByRole('radiogroup', { name: 'Stat' }).getByText('Guts').click();
    await button('Roll').click();
  };
  const answerWith = async (card: string) => {
    await button('Look at the hand').click();
    await button('Show the cards of Your side').click();
    await button(`Play ${card}`).click();
  };
  await goTo('Rules');
  await open('Traits');
  await enter('quick', { When: 'is hit', Does: 'Reroll', Stat: 'Agility' });
  await tryIt(() => shoot(5, 1, 1, 6), 'Tester rolls one die again for quick (D6: 6): passes.');
  await enter('braced', { 'Add a condition': 'Somebody has moved this activation', 'Or not': 'has not' });
  await tryIt(() => shoot(1, 2), 'Tester tests Marksmanship (D12: 1, 2)');
  await enter('inspiring', { Who: 'all friends', Where: 'near this character', Stat: 'Guts' });
  await expect(effect).toContainText('Each friend within 6″ has +1 Guts.');
  await tryIt(testGuts, 'Friend tests Guts (D10');
  await enter('fanning', { Does: 'Extra dice', 'Add a condition': 'The weapon used', Weapon: 'Sixgun' });
  await tryIt(() => shoot(1, 2, 3), '0 of 3 pass');
  await enter('hardToKill', {
    When: 'would be killed',
    Does: 'Ignore the wound',
    'Add a condition': 'Roll a die',
    'How often': 'once a battle',
  });
  await tryIt(() => shoot(5, 1, 1, 5), 'Tester ignores 1 wound.');
  await open('Weapons');
  await enter('rusty', {
    When: 'has rolled',
    Does: 'Jam its gun',
    'Add a condition': 'The dice show a number',
  });
  await tryIt(() => shoot(1), /rusty.* jam/);
  await open('Special cards');
  await enter('ambush', {
    When: 'ends a move',
    Who: 'a chosen friend',
    Does: 'Free shot at',
    'Add a condition': 'Within a distance',
    'Add a condition ': 'In sight',
  });
  await tryIt(async () => {
    await dragOnTable(page, { x: 15, y: 7 }, { x: 15, y: 5.5 });
    await answerWith('ambush');
  }, 'Tester tests Marksmanship');
  await enter('standTogether', {
    Who: 'all friends',
    Where: 'near a chosen character',
    'Within (inches)': 4,
    Stat: 'Guts',
    Lasts: 'until the turn ends',
  });
  await tryIt(async () => {
    await page.keyboard.press('k');
    await button('Your side: 1 card').click();
    await button('Play standTogether').click();
    await page.keyboard.press('1');
  }, 'Friend has +1 Guts from standTogether until the turn ends.');
  await enter('sunInHisEyes', { When: 'shoots', Amount: -2 });
  await tryIt(async () => {
    await shoot();
    await answerWith('sunInHisEyes');
    await screen.giveDice(1, 2);
  }, 'Enemy tests Marksmanship (D6: 1, 2)');
  await enter('pocketBible', { When: 'is hit', Does: 'Cancel hits' });
  await tryIt(async () => {
    await shoot(5, 1);
    await answerWith('pocketBible');
  }, '1 hit on Tester is cancelled.');
  await expectSaved(page);

  const { traits, weapons, specialCards } = (await sidewinder.savedCampaign()).rules;
  // The defaults have a Nimble and a Steady already.
  const { nimble: quick, steady: braced, ...others } = TEN_EFFECTS;
  const entered = [...traits, ...weapons, ...specialCards].filter(({ mark }) => mark === 'yours');
  expect(Object.fromEntries(entered.map(({ name, effects }) => [name, effects]))).toEqual(
    Object.fromEntries(Object.entries({ quick, braced, ...others }).map(([name, one]) => [name, [one]])),
  );

  const reopened = await sidewinder.relaunch();
  const again = builderPage(reopened);
  await again.goTo('Rules');
  await again.open('Special cards');
  await expect(reopened.getByText('Play when a friend is hit: that friend cancels 1 hit.')).toBeVisible();
  await reopened.getByRole('button', { name: /^Undo: pocketBible/ }).click();
  await expect(reopened.getByText('Play when a friend is hit: that friend has +1')).toBeVisible();
});

test('a new trait is tried on a test table, and then counts in a real battle', async ({ sidewinder }) => {
  sidewinder.allowAlerts('needs at least one character.');
  const page = await sidewinder.launch();
  const { goTo, open, enter, button, field } = builderPage(page);
  const screen = battlePage(page);
  await goTo('Rules');
  await open('Traits');
  await enter('Fanning', { Does: 'Extra dice', 'Add a condition': 'The weapon used' });
  await expectSaved(page);
  const before = await sidewinder.savedCampaign();

  await button('Try it').click();
  await expect(screen.nowActing).toContainText('Tester');
  await clickSpot(page, { x: 15, y: 7 });
  await expect(screen.shot).toContainText('Fanning +1 die → 3 × D10');
  await page.keyboard.press('i');
  await screen.giveDice(1, 2, 3);
  await expect(screen.log).toContainText('0 of 3 pass');
  await screen.undo.click();
  await button('Back to the rules').click();
  await expect(field('Name')).toHaveValue('Fanning');
  await expect(button('Table')).toBeDisabled();
  expect(await sidewinder.savedCampaign()).toEqual(before);

  await open('Character types');
  await page.getByRole('button', { name: /^Deputy/ }).click();
  await pickStarting(field('Add a trait'), 'Fanning');
  await goTo('Home');
  await button('New battle').click();
  await button('Open ground').click();
  for (const [index, type] of ['Deputy,', 'Bandit,'].entries()) {
    const side = page.getByRole('region', { name: `Side ${index + 1}` });
    await side.getByRole('button', { name: 'Chosen' }).click();
    await pickStarting(side.getByLabel('Add a character'), type);
  }
  await button('Start the battle').click();
  await expect(page.getByRole('heading', { name: /Setting up/ })).toBeVisible();

  // The same battle, with its figures in short range and the Deputy's card drawn.
  const battle = { ...(await sidewinder.savedState()), horses: [], snakes: [] };
  battle.figures.forEach((figure, index) => (figure.position = { x: 15 + index * 6, y: 15 }));
  await sidewinder.electron.close();
  await sidewinder.seed(skedaddle, new Scene(battle).draw('Deputy').battle);
  const table = await sidewinder.launch();
  await expect(battlePage(table).nowActing).toContainText('Deputy');
  await table.keyboard.press('s');
  // Three dice that each miss half the time.
  await expect(battlePage(table).shot).toContainText('D8, Fanning +1 die → 3 × D8');
  await expect(battlePage(table).shot).toContainText('87.5%');
});
