import type { Page } from '@playwright/test';
import { shippedScenarios } from '../../src-core/games/skedaddle/scenario/definition';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, test } from './harness';
import { calibrate, layIt, takePhoto } from './table-photo';
import { dragOnTable } from './table-pointer';

async function click(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).first().click();
}

test('with no map and real dice, cancelled building rolls keep the scenario', async ({ sidewinder }) => {
  sidewinder.allowAlerts('The gunfight is over.');
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const { name } = shippedScenarios().find(({ deployment }) => deployment === 'buildings');
  await click(page, 'New battle', 'Real dice', 'No map');
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption(`${name} (house)`);
  await click(page, 'Start the battle');
  await expect(page.getByRole('region', { name: 'Your dice' })).toContainText('rolls for a building');
  await page.keyboard.press('Escape');
  expect((await sidewinder.savedState()).scenario.terms.name).toBe(name);

  await click(page, 'Roll for buildings');
  await page.keyboard.press('r');
  expect((await sidewinder.savedState()).deployment.kind).toBe('buildings');

  await click(page, 'More…', 'Call the result', 'Real deck', 'A draw');
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Escape');
  await screen.button('Aftermath').click();
  await expect(page.getByRole('radio', { name: 'Real dice' })).toBeChecked();
});

test('with a real deck, real dice and no map, the bar says what the table needs', async ({ sidewinder }) => {
  sidewinder.allowAlerts('A D8 has no 9');
  const { state } = scene(
    { Sheriff: { at: [4, 10], weapons: ['Sixgun', 'Dynamite'] } },
    { Bushwhacker: [32, 12], Thug: [32, 16], Thief: [32, 20] },
    { dice: 'real', realDeck: true, mapped: false },
  ).timeline;
  state.figures[3].status = 'dead';
  state.figures[1].shocked = true;
  await sidewinder.seed(skedaddle, state);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  const bar = page.getByRole('region', { name: 'What is happening' });
  const draw = (card: string) => click(page, 'Name the card', card);
  await expect(bar).toContainText('Your deck: A in ♠♣♥♦; K and Q in ♥♦; and 2 jokers.');

  await draw('Q♥, Thief');
  await expect(bar).toContainText('Thief’s Q♥ is skipped');
  await draw('A♥, Bushwhacker');
  await expect(bar).toContainText('Press E to recover');
  const nameLines = await screen.nowActing.getByRole('heading', { name: 'Bushwhacker' }).evaluate((name) => {
    const range = document.createRange();
    range.selectNodeContents(name);
    return range.getClientRects().length;
  });
  expect(nameLines).toBe(1);

  await draw('A♠, Sheriff');
  await click(page, 'Shoot');
  await expect(screen.shot).toContainText('Short to 8″, long to 16″');
  const tape = screen.shot.getByRole('spinbutton');
  await tape.fill('12');
  await expect(screen.shot).toContainText('long range');
  await screen.shot.getByLabel('Target').selectOption('Thug');
  await expect(tape).toHaveValue('');
  await click(page, 'Enter dice');
  await page.keyboard.press('Escape');

  await click(page, 'Throw');
  await expect(page.getByRole('heading', { name: 'Sheriff throws Dynamite, up to 8″' })).toBeVisible();
  await click(page, 'Enter dice');
  await page.keyboard.press('9');
  await expect(page.getByRole('alert')).toHaveText('A D8 has no 9');
  await screen.giveDice(8);
  await expect(page.getByRole('region', { name: 'Blast' })).toContainText('Who is caught in the 3″ blast?');
});

test('the bar announces raiders as they ride in', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  await click(page, 'New battle', 'Raiders', 'Real deck', 'Start the battle', 'Name the card');
  await page.getByRole('dialog').getByRole('button', { name: /^A♥/ }).click();
  await expect(page.getByRole('region', { name: 'What is happening' })).toContainText(
    'Raiders! Outlaws arrive',
  );
});

test('a battle starts from a photo, which is traced, and Sight stays on', async ({ sidewinder }) => {
  let page = await sidewinder.launch();
  const { file, corners } = await takePhoto(page);
  await click(page, 'New battle');
  await page.locator('input[type=file]').setInputFiles(file);
  await calibrate(page, corners);
  await layIt(page);
  await click(page, 'Start the battle', 'Trace the terrain');
  await expect(page.getByText('The picture blocks nothing')).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Trace building');
  await page.keyboard.press('Escape');
  await page.keyboard.press('b');
  await dragOnTable(page, { x: 20, y: 12 }, { x: 28, y: 18 });
  await expect(page.getByText('no way in yet')).toBeVisible();
  await click(page, 'Done', 'Sight');

  const { table, figures } = await sidewinder.savedState();
  expect(table).toMatchObject({ widthInches: 48, heightInches: 36, terrain: [{ traced: true }] });
  expect(figures.at(-1).position.x).toBeGreaterThan(48 - 6);

  page = await sidewinder.relaunch();
  await expect(battlePage(page).button('Sight')).toHaveAttribute('aria-pressed', 'true');
  await expect(battlePage(page).button('Rings')).toHaveAttribute('aria-pressed', 'false');
  await dragOnTable(page, figures.at(-1).position, { x: 34, y: 4 });
  await click(page, 'Line up again');
  expect((await sidewinder.savedState()).figures.at(-1).position).toEqual(figures.at(-1).position);
});

test('the form waits while warbands are made, and an aftermath leads to the next battle', async ({
  sidewinder,
}) => {
  let page = await sidewinder.launch();
  const screen = battlePage(page);
  await click(page, 'New battle', 'No map');
  await click(page, 'Warbands', 'Draw Lawmen', 'To battle', 'Warbands', 'Draw Outlaws', 'To battle');
  await click(page, 'Start the battle');
  await expect(screen.nowActing).toBeVisible();
  const first = await sidewinder.savedState();
  expect(first.mapped).toBe(false);
  const warbandIds = (await sidewinder.savedCampaign()).warbands.map(({ id }) => id);
  expect(first.sides.map(({ warbandId }) => warbandId)).toEqual(warbandIds);

  await click(page, 'Options', 'A draw', 'Aftermath', 'Next: The fallen', 'Next: Pay and loot');
  await click(page, 'Roll for loot', 'Next: Bounties', 'Pay out', 'Next: Hiring and gear', 'Finish');
  await click(page, 'Next battle', 'Start the battle');
  await expect(screen.nowActing).toBeVisible();
  const second = await sidewinder.savedState();
  expect(second).toMatchObject({ title: 'Showdown at Dry Fork 2', mapped: false });
  expect(second.sides.map(({ warbandId }) => warbandId)).toEqual(warbandIds);

  // A third warband, so that only the last aftermath can say who the rivals are.
  await click(page, 'Warbands', 'Draw Outlaws');
  page = await sidewinder.relaunch();
  await click(page, 'Campaign', 'New battle', 'Start the battle');
  await expect(battlePage(page).nowActing).toBeVisible();
  const third = await sidewinder.savedState();
  expect(third.chance.seed).not.toBe(second.chance.seed);
  expect(third.mapped).toBe(false);
  expect(third.sides.map(({ warbandId }) => warbandId)).toEqual(warbandIds);
});
