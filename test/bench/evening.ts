import { setTimeout as sleep } from 'node:timers/promises';
import type { ElectronApplication, Page } from '@playwright/test';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { houseRules } from '../core/games/skedaddle/scene';
import { type Figure, median, percentile } from './figures';
import { inBareWindow, inBattle, pageCounters } from './windows';

const TIMED_KEYS = 40;
const BETWEEN_KEYS_MS = 150;
const SETTLING_MS = 15_000;
const IDLE_MS = 20_000;

/** A message posted from an animation frame arrives once that frame is painted. */
export const WATCH_KEYS = `
  keyToPaintMs = [];
  addEventListener('keydown', ({ isTrusted, timeStamp }) => isTrusted && requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => keyToPaintMs.push(performance.now() - timeStamp);
    port2.postMessage(null);
  }), true);`;

const COUNT_REDRAWS = `
  redraws = 0;
  CanvasRenderingContext2D.prototype.clearRect = new Proxy(CanvasRenderingContext2D.prototype.clearRect, {
    apply: (...call) => (redraws++, Reflect.apply(...call)),
  });`;

function drawCards(page: Page, count: number) {
  return page.evaluate(async (cards) => {
    for (let card = 0; card < cards; card++) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', code: 'Space', bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

export async function timeKeys(page: Page, count = TIMED_KEYS): Promise<number[]> {
  await page.evaluate('keyToPaintMs = []');
  for (let key = 0; key < count; key++) {
    await page.keyboard.press('Space');
    await sleep(BETWEEN_KEYS_MS);
  }
  return page.evaluate('keyToPaintMs');
}

async function frameMs(page: Page): Promise<number> {
  const starts = await page.evaluate(async () => {
    const times = [];
    while (times.length < 60) times.push(await new Promise(requestAnimationFrame));
    return times;
  });
  return median(starts.slice(1).map((time, index) => time - starts[index]));
}

async function totals(electron: ElectronApplication) {
  const processes = await electron.evaluate(({ app }) => app.getAppMetrics());
  return {
    megabytes: processes.reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
    cpuSeconds: processes.reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0),
  };
}

function corePercent(before: { cpuSeconds: number }, after: { cpuSeconds: number }) {
  return ((after.cpuSeconds - before.cpuSeconds) * 100_000) / IDLE_MS;
}

/** Leaves the window alone, with no forced collection, and sees what it holds and spends. */
async function atRest(page: Page, electron: ElectronApplication) {
  const counters = await pageCounters(page);
  await sleep(SETTLING_MS);
  await page.evaluate(COUNT_REDRAWS);
  const before = { ...(await counters()), ...(await totals(electron)) };
  await sleep(IDLE_MS);
  const between = await totals(electron);
  // V8 collects once, some 20 seconds after play stops, so the first spell says little of a long rest.
  await sleep(IDLE_MS);
  const after = { ...(await totals(electron)), ...(await counters()) };
  return {
    megabytes: between.megabytes,
    corePercents: [corePercent(before, between), corePercent(between, after)],
    redraws: (await page.evaluate<number>('redraws')) + after.RecalcStyleCount - before.RecalcStyleCount,
  };
}

/** One battle, played in the window from its first card to its 5,000th. */
export async function evening(): Promise<Figure[]> {
  const bare = await inBareWindow(0, async (page, electron) => ({
    frameMs: await frameMs(page),
    ...(await atRest(page, electron)),
  }));
  const [early, late] = await inBattle(
    quickGunfight(houseRules, 'bench'),
    async (page, electron, sidewinder) => {
      await page.evaluate(WATCH_KEYS);
      const readings = [];
      for (const steps of [50, 4950]) {
        await drawCards(page, steps - TIMED_KEYS);
        readings.push({ keyMs: percentile(await timeKeys(page), 0.95), ...(await atRest(page, electron)) });
      }
      const { cursor } = await sidewinder.savedGame();
      if (cursor !== 5000) throw new Error(`The battle reached step ${cursor}, not 5,000.`);
      return readings;
    },
  );
  const perFrame = { unit: 'ms', baseline: bare.frameMs, against: 'one frame', aim: 2 };
  return [
    { name: 'Key to card painted at step 50', value: early.keyMs, ...perFrame },
    { name: 'Key to card painted at step 5,000', value: late.keyMs, ...perFrame },
    {
      name: 'Memory in a battle',
      unit: 'MB',
      value: early.megabytes,
      baseline: bare.megabytes,
      against: 'a bare window',
      aim: 1.3,
    },
    {
      name: 'Memory after 5,000 steps',
      unit: 'MB',
      value: late.megabytes,
      baseline: early.megabytes,
      against: 'after 50',
      aim: 1.3,
    },
    ...['15 to 35', '35 to 55'].map((seconds, spell) => ({
      name: `Idle processor time, ${seconds} seconds after play`,
      unit: '%',
      value: early.corePercents[spell],
      baseline: 100,
      against: 'one core',
      aim: 0.01,
    })),
    {
      name: 'Idle redraws',
      unit: 'frames',
      value: early.redraws,
      baseline: Math.round((2 * IDLE_MS) / bare.frameMs),
      against: 'every frame',
      aim: 0,
    },
  ];
}
