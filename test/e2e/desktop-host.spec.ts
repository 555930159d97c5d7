import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { CLI, expect, test } from './harness';

const battle = quickGunfight(loadHouseRules(), 'desktop');

test('a failed write warns, makes quitting ask first, and is retried', async ({ sidewinder }) => {
  sidewinder.allowAlerts('not saved');
  const file = await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  rmSync(file);
  mkdirSync(file);
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert').filter({ hasText: 'not saved' })).toBeVisible();

  const question = await sidewinder.electron.evaluate(
    ({ app, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBoxSync = (_window, { message, cancelId }) => {
          resolve(message);
          return cancelId;
        };
        app.quit();
      }),
  );
  expect(question).toContain('not saved');

  rmSync(file, { recursive: true });
  await sidewinder.waitForSaved();
  expect(JSON.parse(readFileSync(file, 'utf8')).cursor).toBe(1);
});

test('a damaged save is named and kept, and its backup is offered', async ({ sidewinder }) => {
  sidewinder.allowAlerts('field cursor');
  const file = await sidewinder.seed(skedaddle, battle);
  const damaged = readFileSync(file, 'utf8').replace('"cursor": 0', '"cursor": "none"');
  writeFileSync(file, damaged);
  const page = await sidewinder.launch();
  await expect(page.getByRole('dialog')).toContainText(`${file}, field cursor`);
  expect(readFileSync(file, 'utf8')).toBe(damaged);
  await page.getByRole('button', { name: 'Restore the backup' }).click();
  await expect(page.getByRole('button', { name: 'Table', exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  );
});

test('the screen stays awake at the table, and only there', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, battle);
  const page = await sidewinder.launch();
  const tab = (name) => page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name });
  await tab('Home').click();
  const locks = await page.evaluateHandle(() => {
    const granted = [];
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async (type) => granted[granted.push(await request(type)) - 1];
    return granted;
  });
  const released = () => locks.evaluate((granted) => granted.map((lock) => lock.released));
  await tab('Table').click();
  await expect.poll(released).toEqual([false]);
  // Minimising lets go of the lock, so coming back must take another.
  await locks.evaluate(async ([lock]) => {
    await lock.release();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(released).toEqual([true, false]);
  await tab('Home').click();
  await expect.poll(released).toEqual([true, true]);
});

test('a second launch on the same library hands over to the first', async ({ sidewinder }) => {
  await sidewinder.launch();
  const heard = await sidewinder.electron.evaluateHandle(({ app }) => {
    const launches = [];
    app.on('second-instance', () => launches.push('second'));
    return launches;
  });
  await promisify(execFile)(process.execPath, [CLI, '--library', sidewinder.library], {
    env: sidewinder.env,
    timeout: 60_000,
  });
  await expect.poll(() => heard.jsonValue()).toEqual(['second']);
});

test('the page has no Node, and opens no other window', async ({ sidewinder }) => {
  const page = await sidewinder.launch();
  expect(await page.evaluate(() => [typeof require, typeof process, window.open('about:blank')])).toEqual([
    'undefined',
    'undefined',
    null,
  ]);
});
