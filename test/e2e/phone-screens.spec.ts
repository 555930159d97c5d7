import type { Browser, Page } from '@playwright/test';
import sharp from 'sharp';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { shippedScenarios } from '../../src-core/games/skedaddle/scenario/definition';
import { ANSWER_CARDS, holding, rulesWithCards } from '../core/games/skedaddle/answer-cards';
import { houseRules, scene } from '../core/games/skedaddle/scene';
import { seriousFindings } from './axe-findings';
import { launchBrowser } from './browser';
import { expect, test } from './harness';
import { inviteDialog, invitePhones, openPhone } from './phone-page';

const secretBriefings = { defenders: 'The sacks hold sand.', attackers: 'The clerk is yours.' };
const SCENARIO = { ...shippedScenarios()[0], secretBriefings };
const MARKUP = '<i>Ann</i>';

let browser: Browser;
test.beforeAll(async () => void (browser = await launchBrowser()));
test.afterAll(() => browser.close());

function battle() {
  const cards = houseRules.specialCards.filter(({ name }) => /Dead Eye|Snake/.test(name));
  const [deadEye, snake] = cards.map(({ id }) => `${id}#1`);
  const rules = rulesWithCards(...ANSWER_CARDS.filter(({ id }) => id === 'Glare'), ...cards);
  const game = scene({ Deputy: [10, 10], Sheriff: [6, 14] }, { Bandit: [18, 10] }, { rules });
  return holding(game, ['Glare#1', snake], [deadEye])
    .play({ type: 'add-player', name: MARKUP, sideId: 'side-1' })
    .play({ type: 'set-scenario', scenario: SCENARIO, attackerSideId: 'side-2' })
    .draw('Bandit')
    .play({ type: 'place', pieceId: game.id('Deputy'), to: { x: 10, y: 10 } })
    .play({ type: 'place', pieceId: game.id('Bandit'), to: { x: 18, y: 10 } })
    .edit('Deputy', { wounds: 1 }).battle;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const openTab = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('button', { name }).tap();

async function expectSound(page: Page) {
  for (const theme of ['light', 'dark']) expect.soft(await seriousFindings(page, theme)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= screen.width)).toBe(true);
}

test('two phones join, keep their hands secret, play and answer, while a tablet watches', async ({
  sidewinder,
}) => {
  await sidewinder.seed(skedaddle, battle());
  const laptop = await sidewinder.launch();
  const links = await invitePhones(laptop);

  const ann = await openPhone(browser, links.player);
  await button(ann, MARKUP).tap();
  await expect(ann.getByRole('status', { name: 'Whose turn' })).toContainText('Outlaws to play');
  const outlaws = await openPhone(browser, links.player);
  await expect(button(outlaws, `${MARKUP} taken`)).toBeDisabled();
  await expectSound(outlaws);
  await button(outlaws, 'Outlaws').tap();
  await expect(outlaws.getByRole('status', { name: 'Whose turn' })).toContainText('Your turn');
  await expect(outlaws.getByTestId('table')).toBeVisible();
  const loaded = await outlaws.evaluate(() =>
    performance.getEntries().map((entry) => entry.encodedBodySize ?? 0),
  );
  expect.soft(loaded.reduce((sum, bytes) => sum + bytes)).toBeLessThan(300_000);
  await expectSound(outlaws);

  await ann.reload();
  await openTab(ann, 'Figures');
  await expect(ann.getByRole('article')).toHaveCount(2);
  await expect(ann.getByRole('article', { name: 'Deputy' })).toContainText('Wounds 1 of 2');
  await expectSound(ann);
  await openTab(ann, 'Score');
  await expect(ann.getByText('You are with the defenders.')).toBeVisible();
  await ann.getByText('Secret briefing').tap();
  await expect(ann.getByText(secretBriefings.defenders)).toBeVisible();
  expect(await ann.content()).not.toContain(secretBriefings.attackers);
  await expectSound(ann);
  await openTab(ann, 'Hand');
  await expect(ann.getByRole('article').getByRole('heading')).toHaveText(['Glare', 'Snake in the Grass']);
  await openTab(outlaws, 'Hand');
  await expect(outlaws.getByRole('article').getByRole('heading')).toHaveText(['Dead Eye']);
  expect(await ann.content()).not.toContain('Dead Eye');

  await button(outlaws, 'Play Dead Eye').tap();
  await expectSound(outlaws);
  await outlaws.getByRole('group', { name: 'Targets' }).getByRole('button', { name: 'Bandit' }).tap();
  await openTab(ann, 'Log');
  await expect(ann.getByRole('list', { name: 'Log' })).toContainText('Dead Eye');

  await outlaws.getByRole('button', { name: /^Shoot/ }).click();
  await outlaws.getByRole('button', { name: /^Fire/ }).click();
  await expect(button(ann, 'Play Glare')).toBeVisible();
  await expect(outlaws.getByText('Waiting for an answer.')).toBeVisible();
  for (const other of [outlaws, laptop]) await expect(other.locator('body')).not.toContainText('Glare');
  await expectSound(ann);
  await button(ann, 'Play Glare').click();
  // The deck holds a second Glare, so not asking again would give the hand away.
  await expect(ann.getByText('You hold no card that fits')).toBeVisible();
  await button(ann, 'Pass').click();
  await expect(ann.getByRole('list', { name: 'Log' })).toContainText('Glare is played');

  await openTab(ann, 'Hand');
  await button(ann, 'Play Snake in the Grass').click();
  await ann.getByTestId('table').click();
  await ann.getByRole('region', { name: 'Your move' }).getByRole('button', { name: 'Play' }).click();
  await expect.poll(async () => (await sidewinder.savedState()).snakes).toHaveLength(1);

  const tablet = await openPhone(browser, links.watcher, { width: 1024, height: 700 });
  await expect(tablet.getByRole('region', { name: 'Last roll' })).toContainText('Bandit');
  await expect(tablet.getByTestId('table')).toBeVisible();
  await expectSound(tablet);

  await openTab(ann, 'More');
  const create = { width: 4000, height: 3000, channels: 3, background: '#a85' } as const;
  const photo = {
    name: 'table.jpg',
    mimeType: 'image/jpeg',
    buffer: await sharp({ create }).jpeg().toBuffer(),
  };
  await ann.locator('input[type=file]').setInputFiles({ ...photo, buffer: Buffer.from('no picture') });
  await expect(ann.getByRole('status', { name: 'Photo' })).toContainText('could not be read');
  await ann.locator('input[type=file]').setInputFiles(photo);
  await expect(ann.getByRole('status', { name: 'Photo' })).toHaveText('The photo is on the laptop.');
  await expect(laptop.getByRole('dialog', { name: 'Photo or map' })).toBeVisible();
  await expectSound(ann);

  await sidewinder.waitForSaved();
  await sidewinder.kill();
  await openTab(ann, 'Figures');
  await expect(ann.getByRole('status', { name: 'Connection' })).toContainText('Your seat is kept.');
  await expect(ann.getByRole('article')).toHaveCount(2);
});

test('a phone is told that its seat was freed, the door is shut, or its link is old', async ({
  sidewinder,
}) => {
  await sidewinder.seed(skedaddle, battle());
  const laptop = await sidewinder.launch();
  const { player } = await invitePhones(laptop);
  const phone = await openPhone(browser, player);
  await button(phone, 'Outlaws').tap();

  await laptop.getByRole('button', { name: 'Invite phones' }).click();
  await button(laptop, 'Free seat of Outlaws').click();
  await expect(phone.getByText('The laptop has freed your seat')).toBeVisible();
  await inviteDialog(laptop).getByRole('checkbox', { name: 'Shut the door' }).check();
  await expect(phone.getByRole('heading', { name: 'The door is shut' })).toBeVisible();
  await phone.goto(player.replace(/#.*/, `#${'0'.repeat(32)}`));
  await expect(phone.getByText('This invitation has ended.')).toBeVisible();
});
