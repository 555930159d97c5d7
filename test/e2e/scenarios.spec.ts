import { skedaddle } from '../../src-core/games/skedaddle/game';
import { scenarioScene } from '../core/games/skedaddle/scenario/scenario-scene';
import { battlePage } from './battle-page';
import { expect, expectNothingToScroll, test } from './harness';

test('a scenario of your own is undoable, outlives a restart, and is played with real dice and no map', async ({
  sidewinder,
}) => {
  let page = await sidewinder.launch();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const pick = (label: string, option: string) =>
    page.getByLabel(label, { exact: true }).selectOption({ label: option });
  async function type(label: string, text: string) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }

  await button('Scenarios').click();
  await button('New scenario').click();
  await type('Name', 'High <b>Noon</b>');
  await type('Turns (0: no limit)', '1');
  await type('Points', '4');
  await pick('Deployment', 'Buildings');
  const handle = await button('Move Flag').boundingBox();
  await page.mouse.move(handle.x + handle.width / 2, handle.y + handle.height / 2);
  await page.mouse.down();
  await page.mouse.move(handle.x - 150, handle.y);
  await page.mouse.up();
  await button('Delete').click();
  await button('Undo: Delete High <b>Noon</b>').click();
  expect((await sidewinder.savedCampaign()).scenarios[0].objectives[0].spots[0].across).toBeLessThan(0.3);

  page = await sidewinder.relaunch();
  await button('New battle').click();
  await pick('Scenario', 'High <b>Noon</b> (yours)');
  await expectNothingToScroll(page);
  await button('Briefing…').click();
  await expect(page.getByRole('dialog')).toContainText('4 points for the Flag');
  await page.keyboard.press('Escape');
  await button('Real dice').click();
  await button('No map').click();
  await button('Start the battle').click();
  await battlePage(page).giveDice(2);
  await page.getByRole('button', { name: /Roll for me/ }).click();
  await expect(battlePage(page).log).toContainText('starts in building 2, Bank');

  await page.keyboard.press('z');
  await pick('Flag', 'Outlaws');
  await button('Give Lawmen a point').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Score' })).toContainText(/Lawmen\s*1\s*Outlaws\s*0/);
  while (!(await page.getByRole('button', { name: 'Final score' }).isVisible()))
    await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await expect(battlePage(page).result).toContainText('Won by Outlaws, 4 to 1');
});

test('loot is picked up and carried off, and the score follows undo', async ({ sidewinder }) => {
  sidewinder.allowAlerts('The west edge is 21.5″ away');
  const game = scenarioScene('gold-fever', { Sheriff: [22, 24], Deputy: [4, 4] }, { Thug: [44, 24] });
  await sidewinder.seed(skedaddle, game.draw('Sheriff').battle);
  const page = await sidewinder.launch();
  const { action, undo } = battlePage(page);
  const score = page.getByRole('region', { name: 'Score' });

  await action('Pick up Gold poke 1').click();
  await expect(score).toContainText(/Lawmen\s*1/);
  await expectNothingToScroll(page);
  await page.keyboard.press('Shift+A');
  await expect(page.getByRole('alert')).toContainText('The west edge is 21.5″ away');
  await page.keyboard.press('a');
  await expect(score).toContainText(/Lawmen\s*3/);
  await undo.click();
  await expect(score).toContainText(/Lawmen\s*1/);
});
