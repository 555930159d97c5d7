import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beginTimeline } from '../../src-core/engine/history';
import { connectHost, serveHost } from '../../src-core/host/transport';
import { Library } from '../../src-main/library/library';
import { GameLease } from '../../src-renderer/services/game-lease';
import { GameSession } from '../../src-renderer/services/game-session.svelte';
import { toy, toyGame } from '../core/engine/toy-game';
import { tempFolder } from './temp-folder';

export const NEW_GAME = { campaign: 'default', gameId: 'toy', state: toy() };

/** Opens a game as a page does, so that a lost lease is taken back. */
export async function openTab(host, ref, game = toyGame) {
  const { saved, lease } = await host.openGame(ref);
  const held = new GameLease(host, ref, game.id, lease);
  const timeline = { state: saved.state, entries: saved.entries, cursor: saved.cursor };
  const session = new GameSession(game, timeline, (delta, lastSaved) => held.save(delta, lastSaved));
  const play = (command) => (session.run(command), session.saveNow());
  return { session, play, add: (points) => play({ type: 'add', points }) };
}

export async function gameOnDisk(newId = undefined) {
  const root = tempFolder();
  const clock = { ms: Date.parse('2030-01-01T10:00:00Z') };
  const restart = () => connectHost(serveHost(new Library(root, [toyGame], () => new Date(clock.ms), newId)));
  const host = restart();
  const ref = await host.createGame(NEW_GAME);
  const { lease } = await host.openGame(ref);
  const save = (delta) => host.saveGame({ ref, lease, delta });
  const session = new GameSession(toyGame, beginTimeline(toy()), save);
  const add = async (points, minutesLater = 0) => {
    clock.ms += minutesLater * 60_000;
    session.run({ type: 'add', points });
    await session.saveNow();
  };
  const path = join(root, 'default', 'battles', `${ref.id}.json`);
  const edit = (change) => writeFileSync(path, change(readFileSync(path, 'utf8')));
  return { root, host, restart, ref, path, session, add, save, edit, clock };
}
