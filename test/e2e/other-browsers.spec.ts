import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { smallBattle } from '../renderer/screens/battle/small-battle';
import { expect, PACKAGE_FOLDER, test } from './harness';

test('every user-select has the prefix that Safari needs', () => {
  const assets = join(PACKAGE_FOLDER, 'out', 'renderer', 'assets');
  const styles = readdirSync(assets)
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(join(assets, name), 'utf8'))
    .join('');
  expect(styles.match(/-webkit-user-select/g)).toHaveLength(styles.match(/[{;]user-select/g).length);
});

test('with no showPicker, as in Safari, a letter on a closed menu picks nothing', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, smallBattle());
  const page = await sidewinder.launch();
  await page.evaluate(() => delete HTMLSelectElement.prototype.showPicker);
  await page.getByRole('button', { name: 'Edit Deputy' }).click();
  await page.getByLabel('Add a weapon').press('k');
  expect((await sidewinder.savedGame()).cursor).toBe(0);
});
