import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { campaignGame, freshCampaign } from '../../src-core/campaign/game';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { quickGunfight } from '../../src-core/games/skedaddle/turn/setup';
import { DEFAULT_CAMPAIGN } from '../../src-core/host/host';
import { electronArguments } from '../../src-main/launch-options';
import { Library } from '../../src-main/library/library';
import { PACKAGE_FOLDER, Sidewinder } from '../e2e/harness';
import { houseRules, Scene } from '../core/games/skedaddle/scene';
import { type Figure, median } from './figures';
import { BARE_APP, removeFolder } from './windows';

const LAUNCHES = 9;
const UNDISTURBED_MS = 2500;

function drawn(cards: number) {
  const fight = new Scene(quickGunfight(houseRules, 'bench'));
  for (let card = 0; card < cards; card++) fight.play({ type: 'draw' }, [], { rollTheRest: true });
  return fight.timeline;
}

/** Past battles of 200 steps each, and the one to resume. */
async function clubWith(pastBattles: number, stepsToResume: number): Promise<Sidewinder> {
  const club = new Sidewinder();
  const library = new Library(club.library, [campaignGame, skedaddle]);
  const campaign = DEFAULT_CAMPAIGN;
  await library.createGame({ campaign, gameId: campaignGame.id, state: freshCampaign('Bench', 'bench') });
  for (const { state, entries, cursor } of [...Array(pastBattles).fill(drawn(200)), drawn(stepsToResume)]) {
    const ref = await library.createGame({ campaign, gameId: skedaddle.id, state });
    const { lease } = await library.openGame(ref);
    await library.saveGame({ ref, lease, delta: { state, keptEntries: 0, newEntries: entries, cursor } });
  }
  return club;
}

/** From starting the process to the table's first drawing. Nothing attaches to it until that is over. */
async function timeLaunch(app: string, club: Sidewinder): Promise<number> {
  const electron = process.env.ELECTRON_EXEC_PATH ?? (await import('electron')).default;
  const profile = app === BARE_APP ? [`--user-data-dir=${join(club.folder, 'bare')}`] : [];
  const startedAtMs = Date.now();
  const child = spawn(
    electron,
    [...electronArguments(app, club.library), ...profile, '--remote-debugging-port=0'],
    {
      env: club.env,
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  const exited = once(child, 'exit');
  let printed = '';
  child.stderr.on('data', (chunk) => (printed += chunk));
  try {
    do await sleep(UNDISTURBED_MS);
    while (!printed.includes('ws://') && child.exitCode === null);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(printed)[0]);
    const drawnAtMs = await browser
      .contexts()[0]
      .pages()[0]
      .waitForFunction(() => {
        const [mark] = performance.getEntriesByName('table-drawn');
        return mark && performance.timeOrigin + mark.startTime;
      });
    return (await drawnAtMs.jsonValue()) - startedAtMs;
  } finally {
    child.kill();
    await exited;
  }
}

export async function launch(): Promise<Figure[]> {
  const clubs = [await clubWith(1, 50), await clubWith(100, 50), await clubWith(1, 5000)];
  const subjects = [[BARE_APP, clubs[0]], ...clubs.map((club) => [PACKAGE_FOLDER, club])];
  const samples = subjects.map(() => []);
  // In turns, so that a busy moment falls on all alike. The first round only warms the caches.
  for (let round = 0; round <= LAUNCHES; round++) {
    for (const [index, [app, club]] of subjects.entries()) samples[index].push(await timeLaunch(app, club));
  }
  await Promise.all(clubs.map(({ folder }) => removeFolder(folder)));
  const [bare, usual, crowded, long] = samples.map((times) => median(times.slice(1)));
  const unit = 'ms';
  return [
    {
      name: 'Launch to a resumed battle',
      unit,
      value: usual,
      baseline: bare,
      against: 'a bare window',
      aim: 1.4,
    },
    {
      name: 'Launch with 100 past battles',
      unit,
      value: crowded,
      baseline: usual,
      against: 'with 1',
      aim: 1.1,
    },
    { name: 'Launch to step 5,000', unit, value: long, baseline: usual, against: 'to step 50', aim: null },
  ];
}
