import { setTimeout as sleep } from 'node:timers/promises';
import { deflateRawSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { freshChance } from '../../src-core/engine/chance';
import { drawPosse } from '../../src-core/games/skedaddle/posse/recruiting';
import { loadReadyTown } from '../../src-core/games/skedaddle/rules/ready-town';
import type { Battle } from '../../src-core/games/skedaddle/state/battle-state';
import { createBattle } from '../../src-core/games/skedaddle/turn/setup';
import { DEFLATED_FROM_BYTES } from '../../src-main/hosts/phones/phone-sockets';
import { houseRules } from '../core/games/skedaddle/scene';
import { launchBrowser } from '../e2e/browser';
import { invitePhones, openPhone } from '../e2e/phone-page';
import { timeKeys, WATCH_KEYS } from './evening';
import { type Figure, median, percentile } from './figures';
import { dialLink, phonesOnBadWifi } from './phones-wifi';
import { inBattle } from './windows';

const WARMING_TAPS = 10;
const TIMED_TAPS = 40;
const BETWEEN_TAPS_MS = 600;

/** The pages are in different processes, so they note the time by the system's clock. */
const WATCH_TAPS = `
  tappedAt = shownAt = 0;
  addEventListener('pointerup', ({ timeStamp }) => (tappedAt = Date.now() - (performance.now() - timeStamp)), true);
  new MutationObserver(() => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (shownAt ||= Date.now());
    port2.postMessage(null);
  })).observe(document.body, { subtree: true, childList: true, characterData: true });`;

/** Twelve players with a figure and a hand each, in the ready town. Their names call for more of a font. */
function clubNight(): Battle {
  const chance = freshChance('club');
  const sides = (['lawman', 'outlaw'] as const).map((allegiance) => ({
    name: allegiance,
    allegiance,
    posse: drawPosse(houseRules, chance, allegiance, 6),
    players: [1, 2, 3, 4, 5, 6].map((number) => `Łucja Nguyễn Зоя ${allegiance} ${number}`),
  }));
  const setup = { title: 'Club night', seed: 'club', layout: loadReadyTown(), sides, handsPerPlayer: true };
  return createBattle(houseRules, setup);
}

async function takeSeat(page: Page, name: string) {
  await page.getByRole('button', { name }).tap();
  await page.locator('canvas').first().waitFor();
}

/** All that crosses the wire until a seat's table is drawn, the first view included. */
async function firstLoad(browser: Browser, link: string, name: string) {
  const page = await openPhone(browser, 'about:blank');
  const devTools = await page.context().newCDPSession(page);
  let bytes = 0;
  devTools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  // Chromium reports a frame only once it is inflated.
  let isDeflated = false;
  devTools.on('Network.webSocketHandshakeResponseReceived', ({ response }) => {
    isDeflated = JSON.stringify(response.headers).includes('permessage-deflate');
  });
  devTools.on('Network.webSocketFrameReceived', ({ response: { payloadData: text } }) => {
    bytes += Buffer.byteLength(
      isDeflated && text.length >= DEFLATED_FROM_BYTES ? deflateRawSync(text) : text,
    );
  });
  await devTools.send('Network.enable');
  await page.goto(link);
  await takeSeat(page, name);
  await sleep(1000);
  await devTools.detach();
  return { page, kilobytes: bytes / 1000 };
}

/** Each sample is of the slower of the two pages that were not tapped. */
async function timeTaps(pages: Page[]): Promise<number[]> {
  const samples = [];
  const nextCard = (page: Page) => page.getByRole('button', { name: /^(Next card|Start turn)/ });
  for (const page of pages) await page.evaluate(WATCH_TAPS);
  while (samples.length < WARMING_TAPS + TIMED_TAPS) {
    const offered = await Promise.all(pages.map((page) => nextCard(page).isVisible()));
    const tapper = pages[offered.indexOf(true)];
    const others = pages.filter((page) => page !== tapper);
    for (const page of others) await page.evaluate('shownAt = 0');
    await nextCard(tapper).tap();
    await sleep(BETWEEN_TAPS_MS);
    // The phone asks first where a whole activation would be lost.
    if (await tapper.getByText('has not acted yet').isVisible()) {
      await tapper.getByRole('region', { name: 'Your move' }).getByRole('button').last().tap();
      await sleep(BETWEEN_TAPS_MS);
    }
    for (const page of others) await page.waitForFunction(() => globalThis.shownAt);
    const shownAt = await Promise.all(others.map((page) => page.evaluate<number>('shownAt')));
    samples.push(Math.max(...shownAt) - (await tapper.evaluate<number>('tappedAt')));
  }
  return samples.slice(WARMING_TAPS);
}

/** Three seats are real pages, and own every figure, so that one of them can always tap. The rest are sockets. */
function inRealWindows(battle: Battle): Promise<Figure[]> {
  const onPages = [0, 6, 1].map((index) => battle.players[index]);
  const figures = battle.figures.map((figure) => ({
    ...figure,
    playerId: onPages.find(({ sideId }) => sideId === figure.sideId).id,
  }));
  return inBattle({ ...battle, figures }, async (laptop) => {
    await laptop.evaluate(WATCH_KEYS);
    await timeKeys(laptop, WARMING_TAPS);
    const keyMs = await timeKeys(laptop, TIMED_TAPS);
    const { player: link } = await invitePhones(laptop);
    const browser = await launchBrowser();
    const calls = battle.players
      .filter((player) => !onPages.includes(player))
      .map(({ id }) => {
        const call = dialLink(link);
        call.client.listen(() => call.client.status === 'choosing' && call.client.take(id));
        return call;
      });
    try {
      const loads = [];
      for (const { name } of onPages) loads.push(await firstLoad(browser, link, name));
      const tapMs = await timeTaps(loads.map(({ page }) => page));
      const perKey = { unit: 'ms', against: 'a laptop key', aim: 2 };
      const [slowTap, slowKey] = [tapMs, keyMs].map((samples) => percentile(samples, 0.95));
      return [
        { name: 'Tap to other phones, median', value: median(tapMs), baseline: median(keyMs), ...perKey },
        { name: 'Tap to other phones, 95th percentile', value: slowTap, baseline: slowKey, ...perKey },
        {
          name: 'First load',
          unit: 'KB',
          value: loads[0].kilobytes,
          baseline: 300,
          against: 'the limit',
          aim: 1,
        },
      ];
    } finally {
      for (const { hangUp } of calls) hangUp();
      await browser.close();
    }
  });
}

export async function phones(): Promise<Figure[]> {
  return [...(await phonesOnBadWifi(clubNight())), ...(await inRealWindows(clubNight()))];
}
