import { skedaddle } from '../../src-core/games/skedaddle/game';
import { openGround } from '../../src-core/games/skedaddle/rules/ready-town';
import { scene } from '../core/games/skedaddle/scene';
import { battlePage } from './battle-page';
import { expect, test } from './harness';
import { layPhoto, PHOTO_BUILDING } from './table-photo';
import { clickSpot, dragOnTable } from './table-pointer';

test('a building traced on a photo blocks a shot, until it is given a window', async ({ sidewinder }) => {
  const { left, top, right, bottom } = PHOTO_BUILDING;
  const street = scene({ Deputy: [16, 15] }, { Thug: [23, 15] }, { layout: openGround(36, 36) });
  await sidewinder.seed(skedaddle, street.draw('Deputy').battle);
  let page = await sidewinder.launch();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await layPhoto(page);
  await press('Terrain');
  await press('Trace building');
  await dragOnTable(page, { x: left, y: top }, { x: right, y: bottom });
  await press('Done');
  await page.keyboard.press('s');
  await expect(battlePage(page).shot).toContainText(/Deputy cannot see Thug: blocked by .*wall/);
  await page.keyboard.press('Escape');

  await press('Terrain');
  await press('Window');
  await clickSpot(page, { x: left, y: 15 });
  await press('Done');
  page = await sidewinder.relaunch();
  const { shot, log } = battlePage(page);
  await page.keyboard.press('s');
  await expect(shot).toContainText('6.0″');
  await expect(shot).not.toContainText('cannot see');
  await page.keyboard.press('Enter');
  await expect(log).toContainText(/Deputy fires the .* at Thug/);
  expect((await sidewinder.savedState()).table).toMatchObject({
    widthInches: 48,
    heightInches: 36,
    terrain: [{ kind: 'building', traced: true, openings: [{ kind: 'window' }] }],
  });
});
