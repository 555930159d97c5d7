import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchBrowser } from './browser';
import { openDisplay } from './display-page';
import { CLI, expect, expectSaved, test } from './harness';

test('the web host plays, saves, resumes and displays a gunfight', async ({ sidewinder }) => {
  const browser = await launchBrowser();
  const server = spawn(process.execPath, [CLI, '--web', '--library', sidewinder.library]);
  try {
    const [printed] = await once(server.stdout, 'data');
    const page = await sidewinder.newPage(browser);
    sidewinder.watch(page);
    await page.goto(/http:\S+/.exec(printed)[0]);
    await page.getByRole('button', { name: 'Quick gunfight' }).click();
    await page.getByRole('region', { name: 'Now acting' }).waitFor();
    await page.keyboard.press('Space');
    const undo = page.getByRole('button', { name: /^Undo: / });
    const label = await undo.innerText();
    await expectSaved(page);
    await page.reload();
    await expect(undo).toHaveText(label);

    const { display, done } = await openDisplay(sidewinder, page);
    await done();
    await page.keyboard.press('Space');
    await expect(display.getByRole('region', { name: 'Now acting' })).toContainText('24 cards left');
    await display.close();
    await page.getByRole('button', { name: 'Display', exact: true }).click();
    await expect(page.getByRole('button', { name: 'Open the display' })).toBeVisible();
  } finally {
    server.kill();
    await browser.close();
  }
});
