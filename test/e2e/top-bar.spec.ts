import { skedaddle } from '../../src-core/games/skedaddle/game';
import { smallBattle } from '../renderer/screens/battle/small-battle';
import { expect, test } from './harness';

test('Undo and Redo keep their first word beside a long title', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, { ...smallBattle(), title: 'The long afternoon at Rattler Creek' });
  const page = await sidewinder.launch();
  await page.getByRole('region', { name: 'Now acting' }).waitFor();
  for (const key of ['Space', 'Space', 'ControlOrMeta+z']) await page.keyboard.press(key);
  for (const [width, height] of [
    [1280, 720],
    [1366, 768],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    for (const word of ['Undo', 'Redo']) {
      const label = page.getByRole('banner').getByText(`${word}: `);
      const sparePixels = await label.evaluate((span, least) => {
        const pen = new OffscreenCanvas(1, 1).getContext('2d');
        pen.font = getComputedStyle(span).font;
        return span.clientWidth - pen.measureText(least).width;
      }, `${word}…`);
      expect(sparePixels, `${word} at ${width}`).toBeGreaterThanOrEqual(0);
    }
    await expect(page.getByRole('status', { name: 'Saving' })).toBeInViewport({ ratio: 1 });
  }
});
