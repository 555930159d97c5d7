import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { openDisplay } from './display-page';
import { test as base, expect, PACKAGE_FOLDER } from './harness';

/** A request that slipped through would still be logged, but could not leave the machine. */
const LOOPBACK_ONLY = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/** The only address that these tests aim at. */
const test = base.extend<{ bystander: { url: string; hits: string[] } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  bystander: async ({}, use) => {
    const hits = [];
    const server = createServer((request, response) => response.end(String(hits.push(request.url))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${server.address().port}/`, hits });
    server.close().closeAllConnections();
  },
});

test('an evening’s use makes no network request', async ({ sidewinder, bystander }) => {
  const log = join(sidewinder.folder, 'net-log.json');
  await sidewinder.seed(skedaddle, quickGunfight(loadHouseRules(), 'quiet'));
  const page = await sidewinder.launch({ switches: [`--log-net-log=${log}`, ...LOOPBACK_ONLY] });
  const nodeSockets = await sidewinder.electron.evaluateHandle(() => {
    const opened = [];
    for (const name of ['net.client.socket', 'udp.socket'])
      process.getBuiltinModule('diagnostics_channel').subscribe(name, () => opened.push(name));
    return opened;
  });
  await page.keyboard.press('Space');
  await (await openDisplay(sidewinder, page)).done();
  for (const tab of await page.getByRole('navigation', { name: 'Screens' }).getByRole('button').all()) {
    await tab.click();
    await expect(page.locator('main > *').first()).toBeAttached();
  }
  const printed = `<img src="${bystander.url}printed.png"><h1>Wanted</h1>`;
  await sidewinder.savedFile(() => page.evaluate((html) => window.desktop.savePdf('a.pdf', html), printed));
  expect(await nodeSockets.jsonValue()).toEqual([]);

  // One request on purpose, from a session of the test's own, shows that the log would have caught any other.
  const control = `${bystander.url}control`;
  await sidewinder.electron.evaluate(async ({ session }, url) => {
    const own = session.fromPartition('control');
    own.setSpellCheckerLanguages([]);
    await own.fetch(url);
  }, control);
  await sidewinder.waitForSaved();
  const child = sidewinder.electron.process();
  await sidewinder.electron.close();
  sidewinder.electron = { process: () => child };
  const { constants, events } = JSON.parse(readFileSync(log, 'utf8'));
  const logged = (type, field) => [
    ...new Set(
      events.flatMap((one) => (one.type === constants.logEventTypes[type] && one.params?.[field]) || []),
    ),
  ];
  expect(logged('URL_REQUEST_START_JOB', 'url')).toEqual([control]);
  expect(logged('TCP_CONNECT_ATTEMPT', 'address')).toEqual([new URL(control).host]);
  expect(logged('HOST_RESOLVER_MANAGER_JOB', 'host')).toEqual([]);
  expect(bystander.hits).toEqual(['/control']);
});

test('the page can neither fetch from elsewhere nor go there', async ({ sidewinder, bystander }) => {
  const page = await sidewinder.launch();
  const home = page.url();
  // Asked of the session itself, because the page's own policy would stop it sooner.
  const outcome = await sidewinder.electron.evaluate(
    ({ session }, url) => session.defaultSession.fetch(url).then(() => 'fetched', String),
    bystander.url,
  );
  expect(outcome).toContain('ERR_BLOCKED_BY_CLIENT');
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  const window = await sidewinder.electron.browserWindow(page);
  const wasStopped = await window.evaluate(
    ({ webContents }, url) =>
      new Promise((resolve) => {
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
      }),
    bystander.url,
  );
  expect([wasStopped, page.url(), bystander.hits]).toEqual([true, home, []]);
});

test('another window is refused what the bridge offers', async ({ sidewinder }) => {
  await sidewinder.launch();
  const answers = await sidewinder.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
      await stranger.loadURL('sidewinder://app/display.html');
      return stranger.webContents.executeJavaScript(
        `Promise.all(['callHost', 'saveFile', 'savePdf', 'runDisplay', 'closeDisplay', 'canPlaceDisplay'].map(
          (name) => desktop[name]('lastOpenGame', '{}').then(() => 'answered', String)))`,
      );
    },
    join(PACKAGE_FOLDER, 'out', 'preload', 'preload.cjs'),
  );
  expect(answers).toEqual(Array(6).fill(expect.stringContaining('Only Sidewinder’s own window')));
});

test('video goes only to the main page, once it is asked for, and sound never', async ({ sidewinder }) => {
  await sidewinder.seed(skedaddle, quickGunfight(loadHouseRules(), 'seen'));
  const page = await sidewinder.launch({ switches: ['--use-fake-device-for-media-stream'] });
  const ask = (asker: Page, wanted: MediaStreamConstraints) =>
    asker.evaluate(
      (kinds) =>
        navigator.mediaDevices.getUserMedia(kinds).then(
          () => 'granted',
          ({ name }) => name,
        ),
      wanted,
    );
  expect(await ask(page, { video: true })).toBe('NotAllowedError');

  const { display, done } = await openDisplay(sidewinder, page);
  await done();
  await page.getByRole('button', { name: 'Camera', exact: true }).click();
  await page.getByLabel('What the camera sees').waitFor();
  expect(await ask(page, { video: true })).toBe('granted');
  expect(await ask(page, { audio: true })).toBe('NotAllowedError');
  expect(await ask(page, { video: true, audio: true })).toBe('NotAllowedError');
  expect(await ask(display, { video: true })).toBe('NotAllowedError');

  await page.reload();
  expect(await ask(page, { video: true })).toBe('NotAllowedError');
});
