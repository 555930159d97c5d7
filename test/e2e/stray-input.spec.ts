import type { Locator, Page } from '@playwright/test';
import { freshChance } from '../../src-core/engine/chance';
import { pawnAndPint } from '../../src-core/games/saloon/pawn-and-pint/game';
import { freshShootout } from '../../src-core/games/saloon/pawn-and-pint/state';
import { ragingGunBattle } from '../../src-core/games/saloon/raging-gun-battle/game';
import { santaBarbara } from '../../src-core/games/saloon/santa-barbara/game';
import { newMatch } from '../../src-core/games/saloon/santa-barbara/setup';
import { westernInMyPocket } from '../../src-core/games/saloon/western-in-my-pocket/game';
import { newGame } from '../../src-core/games/saloon/western-in-my-pocket/new-game';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { bankRaid } from '../core/campaign/saga';
import { table } from '../core/games/saloon/raging-gun-battle/scene';
import { legalSheet, rules } from '../core/games/saloon/santa-barbara/scene';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, type Sidewinder, test } from './harness';
import { clickSpot, spotOnScreen } from './table-pointer';

function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true }).first();
}

async function expectSteps(sidewinder: Sidewinder, steps: number) {
  expect((await sidewinder.savedGame()).cursor).toBe(steps);
}

/** Playwright marks every press after the first as a repeat. */
async function hold(page: Page, key: string) {
  for (let presses = 0; presses < 4; presses++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

function street(options = {}) {
  return scene({ Sheriff: [10, 10], Deputy: [14, 10] }, { Thug: [10, 16], Bandit: [20, 30] }, options);
}

async function launchBattle(sidewinder: Sidewinder, { battle }) {
  await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  await battlePage(page).nowActing.waitFor();
  return page;
}

test('a double click draws or puts back one card, while Space, Undo and steppers keep up', async ({
  sidewinder,
}) => {
  const page = await launchBattle(sidewinder, street());
  await button(page, 'First card').dblclick();
  await expectSteps(sidewinder, 1);
  await hold(page, 'Space');
  await expectSteps(sidewinder, 2);
  for (let card = 0; card < 3; card++) await page.keyboard.press('Space');
  await expectSteps(sidewinder, 5);
  await battlePage(page).undo.dblclick();
  await expectSteps(sidewinder, 3);

  await button(page, 'Deck').dblclick();
  await button(page, /^Put back/).dblclick();
  await expectSteps(sidewinder, 4);
  await page.getByRole('heading', { name: 'The deck', exact: true }).dblclick({ position: { x: 30, y: 25 } });
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe('The');
  await page.keyboard.press('Escape');

  await button(page, 'Edit Deputy').click();
  await button(page, 'Fewer shots').click({ clickCount: 3 });
  expect((await sidewinder.savedState()).figures[1].weapons[0].shotsLeft).toBe(3);
});

test('a double click on the table moves a figure and no more, or opens its sheet', async ({ sidewinder }) => {
  const page = await launchBattle(sidewinder, street().draw('Sheriff'));
  const doubleClickSpot = async (spot) => {
    const { x, y } = await spotOnScreen(page, spot);
    await page.mouse.dblclick(x, y);
  };
  // The second click falls through the closed dialog, where it would end the Move.
  await page.keyboard.press('.');
  const move = page.getByRole('dialog').getByRole('button', { name: 'Move', exact: true });
  const { width } = await move.boundingBox();
  await move.dblclick({ position: { x: width - 10, y: 10 } });
  await expectSteps(sidewinder, 0);
  await page.keyboard.press('Escape');

  await clickSpot(page, { x: 10, y: 10 });
  await doubleClickSpot({ x: 10, y: 7 });
  await expectSteps(sidewinder, 1);
  await expect(page.getByRole('heading', { name: 'Sheriff to act' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();

  await doubleClickSpot({ x: 14, y: 10 });
  await expect(page.getByRole('dialog', { name: 'Deputy' })).toBeVisible();
});

test('a double tap is one tap', async ({ sidewinder }) => {
  const page = await launchBattle(sidewinder, street());
  const debug = await page.context().newCDPSession(page);
  const { x, y } = await button(page, 'First card').boundingBox();
  const startSeconds = Date.now() / 1000;
  for (const seconds of [0, 0.15]) {
    const timestamp = startSeconds + seconds;
    await debug.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 20, y: y + 10 }],
      timestamp,
    });
    await debug.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.05,
    });
  }
  await expect(battlePage(page).undo).toBeEnabled();
  await expectSteps(sidewinder, 1);
});

test('the 0 and the suit of the last ten go no further', async ({ sidewinder }) => {
  const posses = street({ realDeck: true });
  posses.play({ type: 'assign-card', figureId: posses.id('Thug'), card: { rank: '10', colour: 'red' } });
  const page = await launchBattle(sidewinder, posses);
  await page.keyboard.press('Space');
  await page.keyboard.type('10d');
  await page.keyboard.press('Space');
  await page.keyboard.type('10h');
  await expect(battlePage(page).nowActing).toContainText('10♥');
  await expectSteps(sidewinder, 2);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeHidden();
});

test('a dialog opens on nothing that Enter or Space would press, and stays shut', async ({ sidewinder }) => {
  const page = await launchBattle(sidewinder, street({ realDeck: true }).edit('Bandit', { status: 'dead' }));
  const dialog = page.getByRole('dialog');
  for (const open of [
    ...['d', ',', '.', 'k', 'z'].map((key) => () => page.keyboard.press(key)),
    ...['Edit Bandit', 'Add', 'Deck'].map((name) => () => button(page, name).click()),
  ]) {
    await open();
    await dialog.waitFor();
    for (const key of ['Space', 'Enter']) await page.keyboard.press(key);
    await expect(dialog).toBeVisible();
    for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
    await expect(dialog).toBeHidden();
  }
  await expectSteps(sidewinder, 0);
  // Tab goes on from the button that opened it.
  await page.keyboard.press('Tab');
  await expect(button(page, 'Add')).toBeFocused();
});

test('a double click deletes one scenario, and takes one step of an aftermath', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, bankRaid());
  const page = await sidewinder.launch();
  await button(page, 'Scenarios').click();
  for (let made = 0; made < 3; made++) await button(page, 'New scenario').dblclick();
  await button(page, 'Delete').dblclick();
  expect((await sidewinder.savedCampaign()).scenarios).toHaveLength(2);

  await button(page, 'Campaign').click();
  for (const name of ['Aftermath of The bank raid', 'Keep as a warband', 'Keep as a warband'])
    await button(page, name).dblclick();
  await button(page, 'Next: The fallen').dblclick();
  await button(page, 'Roll for the fallen').dblclick();
  await button(page, 'Next: Pay and loot').focus();
  await hold(page, 'Enter');
  await button(page, 'Roll for loot').dblclick();
  await button(page, 'Next: Bounties').dblclick();
  await expect(button(page, 'Pay out')).toBeVisible();
  expect((await sidewinder.savedCampaign()).chronicle.ledger).toEqual([]);
});

test('a face clicked twice counts twice within a roll, and once at its end', async ({ sidewinder }) => {
  const posses = scene(
    { Sheriff: { at: [10, 10], weapons: ['Shotgun'] } },
    { Thug: [10, 14] },
    { dice: 'real' },
  );
  const page = await launchBattle(sidewinder, posses.draw('Sheriff'));
  const dice = page.getByRole('region', { name: 'Your dice' });
  for (const key of ['s', 'Enter']) await page.keyboard.press(key);
  await expect(dice).toContainText('Roll 3 ×');
  const six = dice.getByRole('button', { name: '6', exact: true });
  await six.dblclick();
  await six.dblclick();
  // Three hits, and no die yet to dodge them.
  await expect(dice.getByRole('heading')).toHaveText('Thug tests Agility');
  await expect(dice).toContainText(/Roll 3 ×.*Type or click/s);
});

test('Raging Gun Battle: a double click answers one prompt, and How to play stays shut', async ({
  sidewinder,
}) => {
  await sidewinder.seed(ragingGunBattle, table({ hand: [] }, { hand: ['Grazed', 'Decoy'] }));
  const page = await sidewinder.launch();
  await button(page, 'Show my hand').dblclick();
  await button(page, 'How to play').click();
  for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Show my hand').dblclick();
  await button(page, 'Stay in the open').dblclick();
  await expect(button(page, 'Let it come')).toBeVisible();
  await expectSteps(sidewinder, 2);
});

test('Santa Barbara: a double click posts one action', async ({ sidewinder }) => {
  const entrants = ['Joe', 'Jack'].map((name, gang) => ({
    name,
    computer: false,
    gang,
    sheet: legalSheet(name),
  }));
  await sidewinder.seed(santaBarbara, newMatch(rules, freshChance('forum'), entrants, null));
  const page = await sidewinder.launch();
  await page.getByRole('group', { name: 'Choices' }).getByRole('button').first().dblclick();
  await expect(page.getByRole('group', { name: 'Action of Joe' })).toBeVisible();
  await expectSteps(sidewinder, 1);
});

test('Pawn & Pint: a double click calls a dispute, and leaves its die to be rolled', async ({
  sidewinder,
}) => {
  const seats = ['Tex', 'Dusty'].map((name) => ({ name, computer: false }));
  await sidewinder.seed(pawnAndPint, freshShootout(freshChance('twice', 'real'), seats));
  const page = await sidewinder.launch();
  await button(page, 'Dispute').dblclick();
  await button(page, 'Even').dblclick();
  await button(page, 'Roll for me').dblclick();
  await expect(page.getByText('Tex, name your target')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectSteps(sidewinder, 1);
});

test('Western in My Pocket: a double click shows the hint, and a held key makes one choice', async ({
  sidewinder,
}) => {
  const sheriff = { name: 'Josie', computer: false, trait: 'bulldozer', skills: ['pistol'], wins: 0 };
  await sidewinder.seed(westernInMyPocket, newGame(freshChance('1'), sheriff));
  const page = await sidewinder.launch();
  await button(page, 'Hint').dblclick();
  await expect(button(page, 'Do it')).toBeVisible();
  await expectSteps(sidewinder, 0);
  await hold(page, '1');
  await expectSteps(sidewinder, 1);
});
