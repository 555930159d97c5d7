// Plays and saves until it is killed, through the same session, transport, lock and library as the app.
import { readFileSync, writeSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { campaignGame, freshCampaign } from '../../src-core/campaign/game';
import { campaignRef } from '../../src-core/host/host';
import { connectHost, serveHost } from '../../src-core/host/transport';
import { skedaddle } from '../../src-core/games/skedaddle/game';
import { backupFiles } from '../../src-main/library/backups';
import { exists } from '../../src-main/library/disk';
import { gamePath } from '../../src-main/library/paths';
import { Library } from '../../src-main/library/library';
import { lockLibrary } from '../../src-main/library/library-lock';
import { GameSession } from '../../src-renderer/services/game-session.svelte';
import { randomBattle, randomPlayer } from '../core/games/skedaddle/random-player';
import { fingerprint } from './fingerprint';

const [root, seed, startMs] = process.argv.slice(2);
const random = seedrandom(seed);
const choose = randomPlayer(seed);

// Twenty seconds pass at each save, so that backups are made and thinned out all the time.
let clockMs = Number(startMs);
const library = new Library(root, [skedaddle, campaignGame], () => new Date((clockMs += 20_000)));
const host = connectHost(serveHost(library));

const tell = (line) => writeSync(1, `${JSON.stringify(line)}\n`);

async function reported(ref, timeline, write) {
  const moment = { path: gamePath(root, ref), print: fingerprint(timeline) };
  tell({ ...moment, saved: false });
  await write();
  tell({ ...moment, saved: true });
}

async function open(ref, game) {
  const result = await host.openGame(ref);
  if (result.outcome !== 'opened') throw new Error(result.message);
  const { state, entries, cursor } = result.saved;
  const session = new GameSession(game, { state, entries, cursor }, (delta) =>
    reported(ref, session.timeline, () => host.saveGame({ ref, lease: result.lease, delta })),
  );
  return { ref, session };
}

async function restoreAny({ ref, session }) {
  const files = await backupFiles(root, ref);
  // One of the newest, or the game would never grow.
  const backup = files[Math.floor(random() * 3)];
  if (!backup) return { ref, session };
  await reported(ref, JSON.parse(readFileSync(backup.path, 'utf8')), () =>
    host.restoreBackup({ ref, name: backup.name }),
  );
  return open(ref, session.game);
}

function playBattle(session) {
  if (random() < 0.1) return session.undo();
  const before = session.timeline;
  while (session.timeline === before) session.run(choose(session.state).command);
}

function editCampaign(session) {
  const { warbands } = session.state;
  session.run(
    warbands.length > 2
      ? { area: 'warband', type: 'delete', warbandId: warbands[0].id }
      : { area: 'warband', type: 'create', name: 'Posse', allegiance: 'neutral', drawn: true },
  );
}

await lockLibrary(root);
const create = (game, state) => host.createGame({ campaign: 'default', gameId: game.id, state });
if (!(await exists(gamePath(root, campaignRef('default')))))
  await create(campaignGame, freshCampaign('Trial', seed));
const lastOpen = await host.lastOpenGame({});
const resumes = lastOpen && lastOpen.id !== campaignGame.id && random() > 0.03;
let battle = await open(
  resumes ? lastOpen : await create(skedaddle, randomBattle(seed, 2, false)),
  skedaddle,
);
const campaign = await open(campaignRef('default'), campaignGame);

for (;;) {
  const roll = random();
  if (roll < 0.03) battle = await restoreAny(battle);
  else if (roll < 0.15) editCampaign(campaign.session);
  else playBattle(battle.session);
  for (const { session } of [battle, campaign]) {
    await session.saveNow();
    if (session.saveStatus.kind === 'failed') throw new Error(session.saveStatus.message);
  }
}
