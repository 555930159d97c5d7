import { join } from 'node:path';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { openGround } from '../../src-core/games/skedaddle/rules/ready-town';
import { distanceBetween } from '../../src-core/geometry/point';
import { Library } from '../../src-main/library/library';
import { scene } from '../core/games/skedaddle/scene';
import { writeMjpeg } from '../footage/clips';
import { battlePage } from './battle-page';
import { fakeCamera } from './camera-page';
import { expect, expectNothingToScroll, test } from './harness';

const SLOWLY = { timeout: 30_000 };

test('miniatures are followed: a Move, a placing, Undo, a Charge and a restart', async ({ sidewinder }) => {
  test.slow();
  const clip = join(sidewinder.folder, 'table.mjpeg');
  const figures = [
    { name: 'Deputy', x: 8, y: 12 },
    { name: 'Thug', x: 17, y: 12 },
    { name: 'Bandit', x: 24, y: 6 },
    { name: 'Sheriff', x: 6, y: 5 },
  ];
  const { corners, width, height } = await writeMjpeg(
    clip,
    { seed: 'e2e-following', tilt: 20, inches: [30, 20], figures },
    [
      { seconds: 4 },
      [{ name: 'Deputy', to: { x: 13, y: 12 } }],
      { seconds: 4 },
      [{ name: 'Bandit', to: { x: 24, y: 14 } }],
      { seconds: 4 },
      [{ name: 'Sheriff', to: null }],
      { seconds: 4 },
      [{ name: 'Deputy', to: { x: 16, y: 12 } }],
      { seconds: 20 },
    ],
  );
  const street = scene(
    { Deputy: [8, 12], Sheriff: [6, 5] },
    { Thug: [17, 12], Bandit: [24, 6] },
    { layout: openGround(30, 20) },
  );
  await sidewinder.seed(skedaddle, street.draw('Deputy').battle);
  const calibration = {
    widthInches: 30,
    heightInches: 20,
    corners,
    frame: { width, height },
    fingerprint: '',
  };
  await new Library(sidewinder.library, []).saveCameraSettings({
    device: null,
    calibration,
    following: true,
    showsPicture: true,
  });
  let page = await sidewinder.launch({
    switches: fakeCamera(clip),
  });
  let screen = battlePage(page);
  await screen.button('Camera').click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');

  await expect(screen.log).toContainText(/Deputy moves (4\.[89]|5\.[012])″/, SLOWLY);
  await expect(page.getByRole('img', { name: /^1 action.* left/ })).toBeVisible();
  await expect(screen.log).toContainText('By camera: Bandit is moved', SLOWLY);
  await screen.undo.click();
  await expect(screen.log).toContainText('Sheriff is out of the camera’s sight.', SLOWLY);
  await expect(screen.fight).toBeVisible(SLOWLY);
  await expectNothingToScroll(page);
  await screen.fight.getByRole('button', { name: 'Type my dice' }).click();
  await screen.giveDice(1, 1);
  await expect(screen.log).toContainText('Deputy charges Thug.');

  page = await sidewinder.relaunch();
  screen = battlePage(page);
  await expect(page.getByRole('region', { name: 'Lawmen' })).toContainText('off camera');
  await expect(screen.log).not.toContainText('Bandit is moved');
  const [deputy, sheriff, , bandit] = (await sidewinder.savedState()).figures;
  expect(distanceBetween(deputy.position, { x: 16, y: 12 })).toBeLessThan(0.3);
  expect([sheriff.status, bandit.position]).toEqual(['standing', { x: 24, y: 6 }]);
});
