import { freshCampaign } from '../../src-core/campaign/game';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { houseRules, scene } from '../core/games/skedaddle/scene';
import { expect, test } from './harness';

const POSSES = [{ Sheriff: [10, 10], Deputy: [10, 20] }, { 'Bad Man': [30, 12] }] as Parameters<typeof scene>;

test('a text-only card and a condition leave markers, which outlast a restart', async ({ sidewinder }) => {
  const lasso = { id: 'lasso', name: 'Lasso', text: 'He cannot move.', effect: { kind: 'text' as const } };
  const specialCards = [{ ...houseRules.specialCards[0], ...lasso, decks: ['lawman' as const] }];
  const table = scene(POSSES[0], POSSES[1], { rules: { ...houseRules, specialCards }, mapped: false });
  table.play({ type: 'move-special', sideId: 'side-1', cardId: 'lasso#1', to: 'hand' }).draw('Sheriff');
  await sidewinder.seed(skedaddle, table.battle);
  let page = await sidewinder.launch();
  const board = () => page.getByRole('region', { name: 'Posses, with no map' });

  await page.keyboard.press('k');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Lawmen/ })
    .click();
  await page.getByRole('button', { name: 'Play Lasso' }).first().click();
  await board()
    .getByRole('button', { name: /Bad Man/ })
    .click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('“Lasso” is put on Bad Man, until the turn ends.');
  await board().getByText('Lasso').hover();
  await expect(page.getByRole('tooltip')).toContainText('He cannot move.');

  await page.keyboard.press('Shift+M');
  await page.keyboard.type('Drunk');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Now acting' })).toContainText('Drunk');

  page = await sidewinder.relaunch();
  await expect(board()).toContainText('Drunk');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(board()).not.toContainText('Drunk');
  await page.keyboard.press('Shift+M');
  await expect(page.getByRole('button', { name: 'Drunk', exact: true })).toBeVisible();
  await board()
    .getByRole('button', { name: /Deputy/ })
    .click();
  await page.keyboard.type('Dazed');
  await page.getByLabel('How long').selectOption({ label: 'until this activation ends' });
  await page.keyboard.press('Enter');
  await expect(board()).toContainText('Dazed');
  await page.keyboard.press('Space');
  await expect(page.getByRole('log')).toContainText('“Dazed” on Deputy expires.');
  await expect(board()).not.toContainText('Dazed');
  await board().getByText('Command 2').focus();
  await expect(page.getByRole('tooltip')).toContainText(houseRules.traits[0].text);
});

test('a corrected rule is offered to the battle, and undone as one step', async ({ sidewinder }) => {
  const campaign = freshCampaign('Club', 'club');
  campaign.rules.weapons.find(({ name }) => name === 'Sixgun').shots = 5;
  await sidewinder.seedCampaign(campaign);
  await sidewinder.seed(skedaddle, scene(POSSES[0], POSSES[1]).draw('Deputy').battle);
  const page = await sidewinder.launch();
  const offer = page.getByRole('button', { name: 'Apply 1 rule change to the battle…' });
  const goTo = (name: string) => page.getByRole('navigation', { name: 'Screens' }).getByText(name).click();
  const rounds = page.getByRole('region', { name: 'Now acting' }).getByRole('img');

  await goTo('Rules');
  await offer.click();
  await expect(page.getByRole('dialog')).toContainText('Shots: 6 → 5');
  await expect(page.getByRole('dialog')).toContainText('Deputy carries Sixgun (5 shots).');
  await page.getByRole('button', { name: 'Apply 1 change' }).click();
  await goTo('Table');
  await expect(rounds).toHaveAccessibleName('5 of 5 shots');
  await expect(offer).toBeHidden();

  await page.keyboard.press('ControlOrMeta+z');
  await expect(rounds).toHaveAccessibleName('6 of 6 shots');
  await offer.click();
  await page.getByRole('button', { name: 'Keep this battle’s rules' }).click();
  await expect(offer).toBeHidden();
});
