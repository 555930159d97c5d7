import { skedaddle } from '../../src-core/games/skedaddle/game';
import { houseRules, type Posse, scene } from '../core/games/skedaddle/scene';
import { expect, expectNothingToScroll, test } from './harness';

test('with no map, the computer asks by keys and then says what to do', async ({ sidewinder }) => {
  const names = ['Sheriff', 'Deputy', 'Texas Ranger', 'Town Person', 'Prospector', 'Trail Boss'];
  const lawmen: Posse = Object.fromEntries(names.map((name) => [name, [1, 1]]));
  const rules = { ...houseRules, specialCards: [] };
  const game = scene(lawmen, { Thug: { at: [9, 9], weapons: ['Sixgun'] } }, { mapped: false, rules })
    .play({ type: 'set-computer', seatId: 'side-2', skill: 'gunhand' })
    .draw('Thug');
  await sidewinder.seed(skedaddle, game.battle);
  const page = await sidewinder.launch();
  const prompt = page.getByRole('region', { name: 'The computer', exact: true });

  await expect(prompt).toContainText('Who is the nearest enemy that the Thug can see within 16″?');
  await expectNothingToScroll(page);
  await page.keyboard.press('1');
  await expect(prompt).toContainText('How far is the Sheriff');
  await page.keyboard.press('Backspace');
  await expect(prompt).toContainText('Who is the nearest');
  await page.keyboard.press('2');
  await prompt.getByRole('button', { name: 'Up to 14″' }).click();
  await expect(prompt).toContainText('Move the Thug up to 6″ toward the Deputy, stopping within 8″');
  await page.keyboard.press('Enter');
  await expect(prompt).toContainText('How far is the Deputy from the Thug?');
});
