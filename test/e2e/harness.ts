import { once } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import {
  _electron,
  test as base,
  type Browser,
  type ElectronApplication,
  expect,
  type Page,
} from '@playwright/test';
import { campaignGame } from '../../src-core/campaign/game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { campaignRef, DEFAULT_CAMPAIGN } from '../../src-core/host/host';
import { electronArguments } from '../../src-main/launch-options';
import { gamePath } from '../../src-main/library/paths';
import { readLastOpen } from '../../src-main/library/last-open';
import { Library } from '../../src-main/library/library';
import { ALERT_PREFIX, pageHook } from './page-hook';

export { expect };

// No test may offer the phone server to a real network.
process.env.SIDEWINDER_PHONES_ADDRESS = '127.0.0.1';

export const PACKAGE_FOLDER = resolve(import.meta.dirname, '../..');
export const CLI = join(PACKAGE_FOLDER, 'out', 'main', 'cli.js');

export async function expectSaved(page: Page) {
  await expect(page.getByRole('status', { name: 'Saving' })).toHaveText('✓ Saved');
}

/** Only the log may need a scrollbar. */
export async function expectNothingToScroll(page: Page) {
  const scrolling = () =>
    [...document.querySelectorAll('body, main *:not([role=log], [role=log] *)')]
      .filter(
        (element) => element === document.body || /auto|scroll/.test(getComputedStyle(element).overflowY),
      )
      .filter(
        (element) => element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth,
      )
      .map((element) => element.className);
  await expect.poll(() => page.evaluate(scrolling)).toEqual([]);
}

/** The built app on a library of its own. */
export class Sidewinder {
  readonly folder = mkdtempSync(join(tmpdir(), 'sidewinder-e2e-'));
  readonly library = join(this.folder, 'library');
  readonly env = { ...process.env, XDG_CONFIG_HOME: join(this.folder, 'config') };
  readonly pageErrors: string[] = [];
  electron: ElectronApplication | null = null;
  page: Page;
  private readonly alertFile = join(this.folder, 'alerts.txt');
  private readonly allowedAlerts: (string | RegExp)[] = [];
  private launches = 0;

  /** The hooks fix the seeds and record the alerts. The bench measures the app without them. */
  constructor(private readonly isHooked = false) {
    writeFileSync(this.alertFile, '');
  }

  /** Any other alert, refusal or native dialog fails the test. A string may be part of the text. */
  allowAlerts(...texts: (string | RegExp)[]) {
    this.allowedAlerts.push(...texts);
  }

  unexpectedAlerts(): string[] {
    const isAllowed = (alert: string) =>
      this.allowedAlerts.some((text) => (typeof text === 'string' ? alert.includes(text) : text.test(alert)));
    const shown = new Set(readFileSync(this.alertFile, 'utf8').split('\n'));
    return [...shown].filter((alert) => alert && !isAllowed(alert));
  }

  private hooks() {
    if (!this.isHooked) return { args: [], env: {} };
    const preload = join(this.folder, 'preload.cjs');
    const func = pageHook(this.launches++);
    writeFileSync(preload, `require('electron').contextBridge.executeInMainWorld({ func: ${func} });`);
    return {
      args: ['-r', join(import.meta.dirname, 'main-hook.cjs')],
      env: { TEST_HOOKS: JSON.stringify({ preload, alertFile: this.alertFile, alertPrefix: ALERT_PREFIX }) },
    };
  }

  /** A browser's page for the web host, with the window’s hooks. */
  async newPage(browser: Browser) {
    const page = await browser.newPage();
    await page.context().addInitScript(`(${pageHook(this.launches++)})()`);
    page.context().on('console', (message) => {
      const [before, alert] = message.text().split(ALERT_PREFIX);
      if (alert && !before) appendFileSync(this.alertFile, `${alert}\n`);
    });
    return page;
  }

  /** Saves a game as the last one open, so that the next launch resumes it. Returns its file. */
  async seed(game: AnyGame, state: unknown) {
    const library = new Library(this.library, [game]);
    const ref = await library.createGame({ campaign: DEFAULT_CAMPAIGN, gameId: game.id, state });
    await library.openGame(ref);
    return gamePath(this.library, ref);
  }

  seedCampaign(state: unknown) {
    return this.seed(campaignGame, state);
  }

  /** Starts the app, and leaves its window as it comes. */
  async open(...moreArguments: string[]) {
    const hooks = this.hooks();
    this.electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [...hooks.args, ...electronArguments(PACKAGE_FOLDER, this.library), ...moreArguments],
      env: { ...this.env, ...hooks.env },
    });
    this.page = await this.electron.firstWindow();
    this.watch(this.page);
    // Electron asks about unsaved steps itself; Playwright must not answer for it.
    this.page.on('dialog', () => {});
    // First, because the debugger loses a call that lands while the main process is loading its modules.
    await this.page.getByRole('navigation', { name: 'Screens' }).waitFor();
    return this.page;
  }

  async launch({ width = 1280, height = 720, switches = [] } = {}) {
    await this.open(...switches);
    // The debugger can also lose a call that lands while the main process is busy, and this one is safe to repeat.
    await expect(async () => {
      const window = await this.electron.browserWindow(this.page);
      await window.evaluate((own, size) => own.setContentSize(size.width, size.height), { width, height });
    }).toPass({ timeout: 20_000 });
    await this.page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, {
      width,
      height,
    });
    return this.page;
  }

  /** Quits as a player would, once all is saved, and starts again. */
  async relaunch() {
    await this.waitForSaved();
    await this.electron.close();
    return this.launch();
  }

  /** kill -9. */
  async kill() {
    const child = this.electron?.process();
    this.electron = null;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    const exited = once(child, 'exit');
    process.kill(child.pid, 'SIGKILL');
    await exited;
  }

  waitForSaved() {
    return expectSaved(this.page);
  }

  /** The last open game, as it is on disk. */
  async savedGame() {
    await this.waitForSaved();
    return JSON.parse(readFileSync(gamePath(this.library, await readLastOpen(this.library)), 'utf8'));
  }

  async savedState() {
    return (await this.savedGame()).state;
  }

  /** The open campaign, as it is on disk. */
  async savedCampaign() {
    await this.waitForSaved();
    const { campaign } = await readLastOpen(this.library);
    return JSON.parse(readFileSync(gamePath(this.library, campaignRef(campaign)), 'utf8')).state;
  }

  /** Accepts the name that the save dialog suggests, in a fresh folder, and returns the file's path. */
  async savedFile(save: () => Promise<unknown>): Promise<string> {
    await this.electron.evaluate(
      ({ dialog }, folder) => {
        globalThis.chosenPath = null;
        dialog.showSaveDialog = async (_window, { defaultPath }) => {
          globalThis.chosenPath = `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`;
          return { canceled: false, filePath: globalThis.chosenPath };
        };
      },
      mkdtempSync(join(this.folder, 'saved-')),
    );
    await save();
    const chosenPath = () => this.electron.evaluate(() => globalThis.chosenPath);
    await expect.poll(async () => existsSync((await chosenPath()) ?? ''), { timeout: 60_000 }).toBe(true);
    return chosenPath();
  }

  /** Makes any error in the page fail the test. */
  watch(page: Page) {
    page.on('pageerror', (error) => this.pageErrors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.pageErrors.push(message.text()));
  }
}

export const test = base.extend<{ sidewinder: Sidewinder }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  sidewinder: async ({}, use) => {
    const sidewinder = new Sidewinder(true);
    await use(sidewinder);
    // Lets an alert from the last action arrive. The page may have been closed or crashed on purpose.
    await sidewinder.page?.waitForFunction('true', null, { timeout: 2000 }).catch(() => {});
    await sidewinder.kill();
    const alerts = sidewinder.unexpectedAlerts();
    // Electron's helper processes write for a moment after it dies, so this has to retry.
    await rm(sidewinder.folder, { recursive: true, force: true, maxRetries: 10 });
    expect(sidewinder.pageErrors).toEqual([]);
    expect(alerts, 'alerts that the test did not allow').toEqual([]);
  },
});
