import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { CLI, expect, expectSaved, test } from './harness';

test('the web host plays, saves and resumes a gunfight', async ({ sidewinder }) => {
  const executablePath = execSync(
    'command -v chromium || command -v chromium-browser || command -v google-chrome',
  );
  const browser = await chromium.launch({ executablePath: String(executablePath).trim() });
  const server = spawn(process.execPath, [CLI, '--web', '--library', sidewinder.library]);
  try {
    const [printed] = await once(server.stdout, 'data');
    const page = await browser.newPage();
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
  } finally {
    server.kill();
    await browser.close();
  }
});
