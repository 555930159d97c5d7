import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import seedrandom from 'seedrandom';
import { games } from '../../src-core/formats/savable-games';
import { campaignRef } from '../../src-core/host/host';
import { fileStamp, readSavedGame } from '../../src-main/library/disk';
import { readLastOpen } from '../../src-main/library/last-open';
import { Library } from '../../src-main/library/library';
import { lockLibrary } from '../../src-main/library/library-lock';
import { bundleForNode } from '../main/bundle-for-node';
import { fingerprint } from './fingerprint';

const MOST_SAVES_BEFORE_KILL = 6;
const LONGEST_WAIT_MS = 30;
const BETWEEN_KILLS_MS = 20 * 60_000;

const filesIn = (root) => readdirSync(root, { recursive: true }).map((name) => join(root, String(name)));
const isTemporary = (path) => /\.json\.\d+$/.test(path);

/** Lets the player begin some saves, waits a little more, and kills it. Returns all that it reported. */
async function playUntilKilled(args: string[], savesBegun: number, waitMs: number) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const reports = [];
  createInterface(child.stdout).on('line', (line) => {
    const report = JSON.parse(line);
    reports.push(report);
    if (!report.saved && --savesBegun === 0) setTimeout(() => child.kill('SIGKILL'), waitMs);
  });
  await once(child, 'close');
  if (!child.killed) throw new Error('The player stopped before it was killed.');
  return reports;
}

/** Kills a saving process again and again on one library, and checks the whole library after each kill. */
export async function crashTrial(folder: string, kills: number, seed: string) {
  const player = await bundleForNode(join(import.meta.dirname, 'player.ts'), folder);
  const root = join(folder, 'library');
  const random = seedrandom(seed);
  const result = { kills, saves: 0, killsInMidSave: 0, halfWrittenFiles: 0, filesOpened: 0, faults: [] };
  /** For each game, the last moment known to be on disk, and then any whose save had begun. */
  const allowed = new Map<string, string[]>();
  const checked = new Map<string, string>();

  for (let kill = 1; kill <= kills; kill++) {
    const fault = (text) => result.faults.push(`Kill ${kill}: ${text}`);
    const startMs = Date.UTC(2030, 0, 1) + kill * BETWEEN_KILLS_MS;
    const reports = await playUntilKilled(
      [player, root, `${seed}-${kill}`, String(startMs)],
      // The first life lasts until its battle has a saved step to be held to.
      (kill === 1 ? MOST_SAVES_BEFORE_KILL : 1) + Math.floor(random() * MOST_SAVES_BEFORE_KILL),
      random() * LONGEST_WAIT_MS,
    );
    for (const { path, print, saved } of reports)
      if (saved) allowed.set(path, [print]);
      else allowed.get(path)?.push(print);
    result.saves += reports.filter(({ saved }) => saved).length;
    if (!reports.at(-1).saved) result.killsInMidSave++;

    const files = filesIn(root);
    result.halfWrittenFiles += files.filter(isTemporary).length;
    if (!(await readLastOpen(root))) fault('last-open.json does not open.');
    for (const path of files.filter(
      (file) => file.endsWith('.json') && basename(file) !== 'last-open.json',
    )) {
      const stamp = await fileStamp(path);
      if (checked.get(path) === stamp) continue;
      checked.set(path, stamp);
      result.filesOpened++;
      await readSavedGame(path, games).catch((error) => fault(error.message));
    }
    for (const [path, prints] of allowed) {
      const print = await readFile(path, 'utf8')
        .then((text) => fingerprint(JSON.parse(text)))
        .catch(() => null);
      if (!prints.includes(print)) fault(`${path} has lost a step that was reported as saved.`);
      allowed.set(path, [print]);
    }
  }

  const unlock = await lockLibrary(root);
  const library = new Library(root, games);
  await library.openGame(campaignRef('default'));
  await library.listCampaigns();
  unlock();
  for (const path of filesIn(root).filter(isTemporary)) result.faults.push(`${path} was left behind.`);
  return result;
}
