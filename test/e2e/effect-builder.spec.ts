import type { Page } from '@playwright/test';
import { TEN_EFFECTS } from '../core/games/skedaddle/ten-effects';
import { expect, expectSaved, test } from './harness';

function builderPage(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByLabel(name, { exact: true });
  return {
    button,
    field,
    effect: page.getByRole('region', { name: 'Effect 1' }),
    goToRules: () =>
      page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Rules' }).click(),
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

test('ten ordinary cards are entered from menus, kept, and undone', async ({ sidewinder }) => {
  test.slow();
  const page = await sidewinder.launch();
  const { goToRules, open, enter, effect } = builderPage(page);
  await goToRules();
  await open('Traits');
  await enter('quick', { When: 'is hit', Does: 'Reroll', Stat: 'Agility' });
  await enter('braced', { 'Add a condition': 'Somebody has moved this activation', 'Or not': 'has not' });
  await enter('inspiring', { Who: 'all friends', Where: 'near this character', Stat: 'Guts' });
  await expect(effect).toContainText('Each friend within 6″ has +1 Guts.');
  await enter('fanning', { Does: 'Extra dice', 'Add a condition': 'The weapon used', Weapon: 'Sixgun' });
  await enter('hardToKill', {
    When: 'would be killed',
    Does: 'Ignore the wound',
    'Add a condition': 'Roll a die',
    'How often': 'once a battle',
  });
  await open('Weapons');
  await enter('rusty', {
    When: 'has rolled',
    Does: 'Jam its gun',
    'Add a condition': 'The dice show a number',
  });
  await open('Special cards');
  await enter('ambush', {
    When: 'ends a move',
    Who: 'a chosen friend',
    Does: 'Free shot at',
    'Add a condition': 'Within a distance',
    'Add a condition ': 'In sight',
  });
  await enter('standTogether', {
    Who: 'all friends',
    Where: 'near a chosen character',
    'Within (inches)': 4,
    Stat: 'Guts',
    Lasts: 'until the turn ends',
  });
  await enter('sunInHisEyes', { When: 'shoots', Amount: -2 });
  await enter('pocketBible', { When: 'is hit', Does: 'Cancel hits' });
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
  await again.goToRules();
  await again.open('Special cards');
  await expect(reopened.getByText('Play when a friend is hit: that friend cancels 1 hit.')).toBeVisible();
  await reopened.getByRole('button', { name: /^Undo: pocketBible/ }).click();
  await expect(reopened.getByText('Play when a friend is hit: that friend has +1')).toBeVisible();
});
