import { skedaddle } from '../../src-core/games/skedaddle/game';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { houseRules, scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, expectNothingToScroll, test } from './harness';
import { clickSpot, dragOnTable } from './table-pointer';

test('the errata’s Bad Man example, by mouse', async ({ sidewinder }) => {
  sidewinder.allowAlerts('Command reaches 6″.');
  const table = scene(
    { Deputy: [31, 20] },
    { 'Bad Man': [16, 20], Thug: [10, 20], Cowboy: [21, 20], Bandit: [16, 28.4] },
  ).edit('Thug', { weapons: [{ name: 'Shotgun', shotsLeft: 0, jammed: false }] });
  await sidewinder.seed(skedaddle, table.draw('Bad Man').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await expect(screen.nowActing).toContainText('Bad Man');
  await expect(screen.reminders).toContainText('could order Thug and Cowboy');

  await screen.action('Command 2').click();
  await expect(page.getByRole('group', { name: 'Orders' }).getByRole('button')).toHaveText([
    'Thug',
    'Cowboy',
  ]);

  await clickSpot(page, { x: 16, y: 28.4 });
  await screen.action('Hide').click();
  await expect(page.getByRole('alert')).toContainText('Bandit is 7.4″ away; Command reaches 6″.');
  await screen.button('Dismiss').click();

  await clickSpot(page, { x: 10, y: 20 });
  await screen.action('Reload').click();
  await expect(screen.log).toContainText('Thug reloads the Shotgun, on orders.');

  await clickSpot(page, { x: 21, y: 20 });
  await clickSpot(page, { x: 31, y: 20 });
  await screen.shot.getByRole('radio', { name: 'Soft' }).click();
  // Two D6 needing 5+: 1 − (2/3)² to hit. Each die wounds 1/3 × 1/2: 1 − (5/6)² to wound, (1/6)² to kill.
  await expect(screen.shot).toContainText('D8, soft cover −1 → 2 × D6, needs 5+');
  await expect(screen.shot).toContainText('55.6% to hit · 30.6% to wound · 2.8% to kill');
  await screen.button('Type my dice').click();
  await screen.giveDice(5, 2, 3, 4);
  await expect(screen.outcome).toContainText('Deputy takes 1 wound. Deputy is shocked.');

  const { figures, activation } = await sidewinder.savedState();
  expect(figures[0]).toMatchObject({ name: 'Deputy', wounds: 1, shocked: true });
  expect(figures[2].weapons[0]).toMatchObject({ name: 'Shotgun', shotsLeft: 1 });
  expect(activation.ended).toBe(true);
});

test('launch to first card takes two inputs, and the next card one', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await page.getByRole('button', { name: /Quick gunfight/ }).click();
  await expect(screen.nowActing).toContainText('26 cards left');
  await page.keyboard.press('Space');
  await expect(screen.nowActing).toContainText('25 cards left');
  await page.keyboard.press('Space');
  await expect(screen.nowActing).toContainText('24 cards left');
});

test('draw, shoot and see the result in three keys', async ({ sidewinder }) => {
  const { battle } = scene({ Deputy: [10, 10] }, { Bandit: [16, 10] });
  battle.deck.draw.sort(
    (first, second) => Number(first.startsWith('figure')) - Number(second.startsWith('figure')),
  );
  await sidewinder.seed(skedaddle, { ...battle, turn: 1 });
  const page = await sidewinder.launch();
  await expect(battlePage(page).nowActing).toBeVisible();
  for (const key of ['Space', 's', 'Enter']) await page.keyboard.press(key);
  await expect(battlePage(page).outcome).toContainText('fires the Sixgun');
});

test('a move is one drag, too far can be allowed, and undo returns the allowance', async ({ sidewinder }) => {
  sidewinder.allowAlerts('Deputy can move 12″.');
  await sidewinder.seed(skedaddle, scene({ Deputy: [10, 10] }, { Bandit: [40, 40] }).draw('Deputy').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await dragOnTable(page, { x: 10, y: 10 }, { x: 13, y: 14 });
  await expect(screen.undo).toContainText('Deputy moves 5.0″');
  await expect(page.getByRole('img', { name: '1 action left' })).toBeVisible();
  await screen.undo.click();
  await expect(page.getByRole('img', { name: '2 actions left' })).toBeVisible();

  await dragOnTable(page, { x: 10, y: 10 }, { x: 25, y: 10 });
  await expect(page.getByRole('alert')).toContainText('That is 15.0″; Deputy can move 12″.');
  await screen.button('Allow anyway').click();
  await expect(screen.log).toContainText('Allowed anyway: That is 15.0″');
});

test('either fighter fires a derringer in close combat', async ({ sidewinder }) => {
  await sidewinder.seed(
    skedaddle,
    scene({ Priest: [15, 10] }, { 'Bad Man': [10, 10] }).draw('Bad Man').battle,
  );
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await dragOnTable(page, { x: 10, y: 10 }, { x: 15, y: 10 });
  await screen.fight.getByRole('checkbox', { name: 'Bad Man fires the Derringer' }).check();
  await screen.fight.getByRole('checkbox', { name: 'Priest fires the Derringer' }).check();
  await expect(screen.fight).toContainText('D10, point blank +1 → 1 × D12');
  await expect(screen.fight).toContainText('D6, point blank +1 → 1 × D8');
  await page.keyboard.press('i');
  await screen.giveDice(7, 7);
  await expect(screen.outcome).toContainText('Neither lands a blow.');
  const { figures } = await sidewinder.savedState();
  expect(figures.map(({ weapons }) => weapons.map(({ shotsLeft }) => shotsLeft))).toEqual([[0], [6, 0, 1]]);
});

test('a snake strikes by itself at the horse under a rider', async ({ sidewinder }) => {
  const table = scene(
    { Deputy: [10, 10] },
    { Bandit: [40, 40] },
    { horses: [[10, 10]], snakes: [[10, 13]], dice: 'real' },
  );
  await sidewinder.seed(skedaddle, table.seat('Deputy').draw('Deputy').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await expect(screen.reminders).toContainText('Rattlesnake is 2.0″ away');
  await page.keyboard.press('Space');
  await screen.giveDice(5);
  await expect(page.getByRole('region', { name: 'Your dice' })).toContainText('Roll 1 × D8');
  await screen.giveDice(4);
  await expect(screen.log).toContainText('Deputy’s horse is killed.');
  expect((await sidewinder.savedState()).figures[0]).toMatchObject({
    horseId: null,
    shocked: true,
    wounds: 0,
  });
});

test('a hand stays hidden until asked for, and Jammed jams a gun', async ({ sidewinder }) => {
  const table = scene({ Deputy: [10, 10] }, { Bandit: [20, 10] });
  await sidewinder.seed(
    skedaddle,
    table.play({ type: 'move-special', sideId: 'side-1', cardId: 'jammed#1', to: 'hand' }).battle,
  );
  const page = await sidewinder.launch();
  await expect(battlePage(page).nowActing).toBeVisible();
  await page.keyboard.press('k');
  await expect(page.getByRole('dialog')).toContainText('Hands are secret');
  await expect(page.getByText('Jammed')).toHaveCount(0);
  await page.getByRole('button', { name: /^Lawmen: / }).click();
  await page.getByRole('button', { name: 'Play Jammed' }).first().click();
  await expect(battlePage(page).log).toContainText('Bandit’s Sixgun jams.');
});

test('with no map, the tape gives the range and the players say whom a blast catches', async ({
  sidewinder,
}) => {
  const table = scene(
    { Prospector: [1, 1] },
    { Bandit: [47, 47], Thug: [47, 40] },
    { mapped: false, dice: 'real' },
  );
  await sidewinder.seed(skedaddle, table.draw('Prospector').battle);
  const page = await sidewinder.launch();
  const screen = battlePage(page);
  await screen.action('Shoot').click();
  await screen.shot.getByLabel('Tape reading in inches').fill('12.1');
  await expect(screen.shot).toContainText('Bandit is 12.1″ away; the Shotgun reaches 12″.');
  await page.keyboard.press('Escape');

  await screen.action('Throw').click();
  await screen.button('Enter dice').click();
  await screen.giveDice(6);
  await page.getByRole('checkbox', { name: 'Thug' }).check();
  await screen.button('Enter dice').click();
  await screen.giveDice(6);
  await expect(screen.outcome).toContainText('Thug is unhurt. Thug is shocked.');
});

test('after kill -9 in mid-turn, the app opens on the same card with undo intact', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, quickGunfight(houseRules, 'kill'));
  let screen = battlePage(await sidewinder.launch());
  const seen = [];
  for (const left of [25, 24, 23]) {
    await sidewinder.page.getByRole('button', { name: /(First|Next) card/ }).click();
    await expect(screen.nowActing).toContainText(`${left} cards left`);
    seen.push({ card: await screen.nowActing.textContent(), undo: await screen.undo.textContent() });
  }
  await sidewinder.waitForSaved();
  await sidewinder.kill();

  screen = battlePage(await sidewinder.launch());
  for (const { card, undo } of seen.reverse()) {
    await expect(screen.nowActing).toHaveText(card);
    await expect(screen.undo).toHaveText(undo);
    await screen.undo.click();
  }
  await expect(screen.nowActing).toContainText('The deck is shuffled');
});

test('nothing scrolls at 1280 by 720, and ? lists the keys', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, quickGunfight(houseRules, 'fit'));
  const page = await sidewinder.launch();
  for (let left = 25; left >= 0; left--) {
    await page.getByRole('button', { name: /(First|Next) card/ }).click();
    await expect(battlePage(page).nowActing).toContainText(new RegExp(`\\b${left} cards? left`));
    await expectNothingToScroll(page);
    await page.keyboard.press('s');
    await expectNothingToScroll(page);
  }
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Next card');
});
