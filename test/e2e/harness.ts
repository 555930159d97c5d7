import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, test as base, type ElectronApplication, expect, type Page } from '@playwright/test';
import { campaignGame } from '../../src-core/campaign/game';
import type { AnyGame } from '../../src-core/formats/savable-games';
import { campaignRef, DEFAULT_CAMPAIGN } from '../../src-core/host/host';
import { electronArguments } from '../../src-main/launch-options';
import { gamePath } from '../../src-main/library/disk';
import { readLastOpen } from '../../src-main/library/last-open';
import { Library } from '../../src-main/library/library';

export { expect };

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
    this.electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [...electronArguments(PACKAGE_FOLDER, this.library), ...moreArguments],
      env: this.env,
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
    const sidewinder = new Sidewinder();
    await use(sidewinder);
    await sidewinder.kill();
    // Electron's helper processes write for a moment after it dies, so this has to retry.
    await rm(sidewinder.folder, { recursive: true, force: true, maxRetries: 10 });
    expect(sidewinder.pageErrors).toEqual([]);
  },
});
