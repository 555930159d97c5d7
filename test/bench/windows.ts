import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { electronArguments } from '../../src-main/launch-options';
import { Sidewinder } from '../e2e/harness';

export const BARE_APP = join(import.meta.dirname, 'bare', 'main.js');
const WINDOW_SIZE = { width: 1366, height: 768 };

type Job<Result> = (page: Page, electron: ElectronApplication, sidewinder?: Sidewinder) => Promise<Result>;

export function removeFolder(folder: string) {
  return rm(folder, { recursive: true, force: true, maxRetries: 10 });
}

export async function inBareWindow<Result>(shapes: number, job: Job<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'sidewinder-bench-'));
  const electron = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [...electronArguments(BARE_APP, folder), `--shapes=${shapes}`, `--user-data-dir=${folder}`],
  });
  try {
    const page = await electron.firstWindow();
    await page.locator('canvas').waitFor();
    return await job(page, electron);
  } finally {
    await electron.close();
    await removeFolder(folder);
  }
}

export async function inApp<Result>(job: Job<Result>, battle?: Battle): Promise<Result> {
  const sidewinder = new Sidewinder();
  try {
    if (battle) await sidewinder.seed(skedaddle, battle);
    return await job(await sidewinder.launch(WINDOW_SIZE), sidewinder.electron, sidewinder);
  } finally {
    await sidewinder.kill();
    await removeFolder(sidewinder.folder);
  }
}

export function inBattle<Result>(battle: Battle, job: Job<Result>): Promise<Result> {
  return inApp(async (page, ...rest) => {
    await page.getByTestId('table').waitFor();
    return job(page, ...rest);
  }, battle);
}

/** Chromium's running totals for a page, such as `ScriptDuration` in seconds. */
export async function pageCounters(page: Page): Promise<() => Promise<Record<string, number>>> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable');
  return async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}
