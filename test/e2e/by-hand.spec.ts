import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { smallBattle } from '../renderer/screens/battle/small-battle';
import { expect, type Sidewinder, test } from './harness';

async function launchSmallBattle(sidewinder: Sidewinder) {
  await sidewinder.seed(skedaddle, smallBattle());
  const page = await sidewinder.launch();
  const dialog = page.getByRole('dialog');
  return { page, dialog, press: (name: string) => dialog.getByRole('button', { name, exact: true }).click() };
}

function open(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

async function escape(page: Page) {
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a character’s sheet sets anything by hand, one undo step at a time', async ({ sidewinder }) => {
  sidewinder.allowAlerts('not a possible value for name');
  const { page, dialog, press } = await launchSmallBattle(sidewinder);
  await open(page, 'Edit Deputy');
  expect(await dialog.locator('.body').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
  await press('1');
  await dialog.getByLabel('Shocked').check();
  await press('Fewer shots');
  await dialog.getByLabel('Jammed').check();
  await dialog.getByLabel('Add a weapon').selectOption('Knife');
  await dialog.getByLabel('Guts').selectOption('D12');
  await dialog.getByLabel('Add a trait').selectOption('Tough');
  await dialog.getByLabel('Playing card').selectOption('A♠ A♣ (swap with Sheriff)');
  await dialog.getByLabel('From left (inches)').fill('10.5');
  await page.keyboard.press('Enter');
  await dialog.getByLabel('Add a foe').selectOption('Bad Man');
  await dialog.getByLabel('Hidden').check();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(dialog.getByLabel('Hidden')).not.toBeChecked();

  const name = dialog.getByLabel('Name', { exact: true });
  await name.fill('');
  await name.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('name');
  await expect(name).toHaveValue('Deputy');
  await page.keyboard.press('Escape');
  await expect(dialog.getByRole('alert')).toBeHidden();
  await name.fill('Wyatt');
  await escape(page);
  await expect(page.getByRole('button', { name: 'Edit Wyatt' })).toBeVisible();

  await sidewinder.relaunch();
  const { figures, melees } = await sidewinder.savedState();
  expect(figures[1]).toMatchObject({
    name: 'Wyatt',
    wounds: 1,
    shocked: true,
    hidden: false,
    weapons: [{ name: 'Sixgun', shotsLeft: 5, jammed: true }, { name: 'Knife' }],
    stats: { guts: 12 },
    traits: ['Tough'],
    card: { rank: 'A' },
    position: { x: 10.5 },
  });
  expect(figures[0].card.rank).toBe('K');
  expect(melees).toHaveLength(1);
});

test('a real deck is followed by key and by click, with a card put back and one skipped', async ({
  sidewinder,
}) => {
  sidewinder.allowAlerts('already been drawn');
  const { page, dialog, press } = await launchSmallBattle(sidewinder);
  const acting = page.getByRole('region', { name: 'Now acting' });
  const nameCard = async (keys: string) => {
    await page.keyboard.press('Space');
    await expect(dialog).toContainText('Which card was drawn?');
    await page.keyboard.type(keys);
  };
  await open(page, 'Deck');
  await press('Real deck');
  await escape(page);

  await nameCard('ah');
  await expect(acting).toContainText('Bad Man');
  await nameCard('');
  await press('K♠, Deputy');
  await expect(acting).toContainText('Deputy');
  await nameCard('ah');
  await expect(dialog.getByRole('alert')).toContainText('already been drawn');
  await page.keyboard.press('a');
  await expect(acting).toContainText('Bad Man');
  await nameCard('k');
  await expect(acting).toContainText('K♣');

  await open(page, 'Deck');
  await press('Put back A♥, Bad Man');
  await press('Skip A♣, Sheriff');
  await expect(dialog.getByRole('region', { name: 'Drawn this turn' }).getByRole('listitem')).toHaveText([
    /A♣/,
    /K♣/,
    /K♠/,
  ]);
  await expect(dialog.getByRole('region', { name: 'Yet to come' }).getByRole('listitem')).toHaveText([
    /A♠/,
    /Joker/,
    /A♥/,
    /A♦/,
    /Joker/,
  ]);
  await press('Start turn 2 now');
  await expect(dialog).toBeHidden();
  expect(await sidewinder.savedState()).toMatchObject({ turn: 2, deck: { discard: [] } });
});

test('a late arrival joins the deck, and can be taken out again', async ({ sidewinder }) => {
  const { page, dialog, press } = await launchSmallBattle(sidewinder);
  await open(page, 'Add');
  await press('Outlaws');
  await dialog.getByLabel('Character type').selectOption('Thug (Outlaw)');
  await dialog.getByLabel('Name (optional)').fill('Late Jake');
  await page.keyboard.press('Enter');
  await open(page, 'Add');
  await press('Add a rattlesnake');
  expect(await sidewinder.savedState()).toMatchObject({
    figures: [{}, {}, {}, { name: 'Late Jake', type: 'Thug', sideId: 'side-2' }],
    deck: { draw: { length: 10 } },
    snakes: { length: 1 },
  });

  await open(page, 'Edit Late Jake');
  await press('Remove from battle');
  await expect(dialog).toBeHidden();
  expect((await sidewinder.savedState()).deck.draw).toHaveLength(8);
});

test('options switch a rule, which the rules then show, and call the result', async ({ sidewinder }) => {
  sidewinder.allowAlerts('numbered buildings');
  const { page, dialog, press } = await launchSmallBattle(sidewinder);
  await open(page, 'Options');
  await dialog.getByLabel('Jammed affects close-combat weapons').check();
  await press('Buildings');
  await press('Deploy');
  await expect(dialog.getByRole('alert')).toContainText('numbered buildings');
  await press('No map');
  await escape(page);

  await page.getByRole('navigation', { name: 'Battle' }).getByRole('button', { name: 'Help' }).click();
  await expect(dialog).toContainText('Move the miniature by your tape');
  await press('The rules in force');
  await page.keyboard.type('JAMMED knives');
  await expect(dialog.getByRole('listitem')).toHaveText([/close-combat weapons\s+On.*published/s]);
  await escape(page);

  await open(page, 'Options');
  await press('Won by Outlaws');
  expect(await sidewinder.savedState()).toMatchObject({ mapped: false, result: { winnerSideId: 'side-2' } });
});
