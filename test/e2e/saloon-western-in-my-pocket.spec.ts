import { freshChance } from '../../src-core/engine/chance';
import { advise } from '../../src-core/games/saloon/western-in-my-pocket/computer';
import { newGame } from '../../src-core/games/saloon/western-in-my-pocket/new-game';
import { go, lay, play } from '../core/games/saloon/western-in-my-pocket/table';
import { expect, expectNothingToScroll, test } from './harness';

const SHERIFF = { name: 'Josie', computer: false, trait: 'bulldozer', skills: ['pistol'], wins: 0 };

/** A seed on which a search, a step north and then the hints win quickly, so that retuning the deck breaks nothing. */
function quickWin() {
  for (let seed = 1; ; seed++) {
    let state = play(newGame(freshChance(String(seed)), SHERIFF), 'use-tile', go('north'));
    if (state.phase.tileId !== 'saloon') continue;
    state = play(state, lay(1));
    let hints = 0;
    for (let advice = advise(state); advice; advice = advise(state), hints++)
      state = play(state, advice.command);
    if (state.phase.kind === 'won' && hints < 36) return { seed: String(seed), hints };
  }
}

test('a sheriff wins across a restart, and after another rides again with a second skill', async ({
  sidewinder,
}) => {
  const { seed, hints } = quickWin();
  let page = await sidewinder.launch();
  const press = (name: string) => page.getByRole('button', { name }).click();
  async function openSetup() {
    await page.getByRole('navigation', { name: 'Screens' }).getByText('Saloon').click();
    await page
      .getByRole('listitem', { name: 'Western in My Pocket' })
      .getByRole('button', { name: 'New game' })
      .click();
  }
  async function followHints(count: number) {
    await page.getByRole('button', { name: 'Hint' }).waitFor();
    for (let presses = 0; presses < 2 * count; presses++) await page.keyboard.press('h');
  }

  await openSetup();
  await page.getByRole('textbox', { name: 'Name' }).fill('Josie');
  await page.getByRole('radio', { name: /^Bulldozer/ }).check();
  await page.getByRole('radio', { name: /^Pistol/ }).check();
  await page.getByLabel('Seed').fill(seed);
  await press('Start the game');
  await expect(page.getByRole('img', { name: 'Health 7' })).toBeVisible();
  await press('Search the office');
  await press('Go north');
  await page.keyboard.press('r');
  await expect(page.getByRole('img', { name: 'Saloon, roads south, west, north' })).toBeVisible();
  await page.keyboard.press('p');
  await expect(page.getByRole('img', { name: 'You are at Saloon' })).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('button', { name: 'Place the tile' })).toBeVisible();
  await page.keyboard.press('Control+y');
  await followHints(10);
  await expectNothingToScroll(page);

  page = await sidewinder.relaunch();
  await followHints(hints - 10);
  await expect(page.getByRole('group', { name: 'Result' })).toContainText('The hideout is blown!');

  page = await sidewinder.relaunch();
  await openSetup();
  await expect(page.getByRole('radio', { name: 'Josie 1 win' })).toBeChecked();
  await page.getByRole('radio', { name: /^Quick Draw/ }).check();
  await press('Start the game');
  await expect(page.getByRole('region', { name: 'Character sheet' })).toContainText(
    'Bulldozer · Pistol · Quick Draw',
  );
  expect((await sidewinder.savedState()).sheriff).toEqual({
    ...SHERIFF,
    skills: ['pistol', 'quick-draw'],
    wins: 1,
  });
});
