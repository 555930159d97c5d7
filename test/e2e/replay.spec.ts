import { readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { gunfight } from '../core/print/report/gunfight';
import { expect, expectNothingToScroll, test } from './harness';

test('a finished battle is stepped through and reported, and its save is untouched', async ({
  sidewinder,
}) => {
  const { timeline } = gunfight();
  const file = await sidewinder.seed(skedaddle, timeline.state);
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...timeline }));
  const page = await sidewinder.launch();
  const saved = readFileSync(file, 'utf8');
  await page.getByRole('button', { name: /^Replay/ }).click();
  const slider = page.getByRole('slider', { name: 'Step of the battle' });
  const thisStep = page.getByRole('region', { name: 'This step' });
  await expect(slider).toHaveValue('0');

  const landings = {
    ArrowRight: 1,
    ArrowDown: 4,
    PageDown: 7,
    End: 9,
    ArrowUp: 8,
    PageUp: 7,
    ArrowLeft: 6,
    Home: 0,
  };
  for (const focusSlider of [false, true]) {
    if (focusSlider) await slider.focus();
    for (const [key, position] of Object.entries(landings)) {
      await page.keyboard.press(key);
      await expect(slider).toHaveValue(String(position));
    }
  }
  await page.getByRole('button', { name: 'Turn 2' }).click();
  await page.keyboard.press('Space');
  await expect(thisStep).toContainText('Thug is killed.');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expectNothingToScroll(page);

  await page.getByRole('button', { name: 'Battle report' }).click();
  const save = (name: string) => sidewinder.savedFile(() => page.getByRole('button', { name }).click());
  const html = readFileSync(await save('Save HTML'), 'utf8');
  expect(html).toContain('Won by Lawmen after 2 turns');
  expect(new Set(html.match(/data:image\/jpeg[^"]+/g)).size).toBe(3);

  await page.getByRole('radio', { name: 'Markdown' }).check();
  const zip = unzipSync(readFileSync(await save('Save zip')));
  expect(Object.keys(zip)).toEqual(['report.md', 'turn-00.png', 'turn-01.png', 'turn-02.png']);
  expect(strFromU8(zip['report.md'])).toContain('](turn-02.png)');
  expect(strFromU8(zip['turn-02.png'].slice(1, 4))).toBe('PNG');
  expect(readFileSync(file, 'utf8')).toBe(saved);
});
