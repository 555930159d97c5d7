import { cpSync, existsSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { campaignGame, freshCampaign } from '../../src-core/campaign/game';
import { campaignRef } from '../../src-core/host/host';
import { connectHost, serveHost } from '../../src-core/host/transport';
import { Library } from '../../src-main/library/library';
import { toy, toyGame } from '../core/engine/toy-game';
import { gameOnDisk, openTab } from './game-on-disk';
import { tempFolder } from './temp-folder';

const scoreOnDisk = async (host, ref) => (await host.readGame(ref)).state.score;
const setAside = async (host, ref) =>
  (await host.listBackups(ref))
    .filter(({ kind }) => kind === 'replaced')
    .map(({ summary }) => summary.progress);

/** The game's file, after another computer has added 4 and then 5 to its own copy. */
async function playedElsewhere({ root, ref }) {
  const elsewhere = tempFolder();
  cpSync(root, elsewhere, { recursive: true });
  const { add } = await openTab(connectHost(serveHost(new Library(elsewhere, [toyGame]))), ref);
  await add(4);
  await add(5);
  return readFileSync(join(elsewhere, 'default', 'battles', `${ref.id}.json`), 'utf8');
}

describe('an open game that a sync tool replaces', () => {
  async function replaced() {
    const game = await gameOnDisk();
    const tab = await openTab(game.host, game.ref);
    await tab.add(1);
    const theirs = await playedElsewhere(game);
    game.edit(() => theirs);
    await tab.add(2);
    return { ...game, ...tab, theirs };
  }

  it('is left as it is, however long play goes on', async () => {
    const { session, add, path, theirs } = await replaced();
    await add(3);
    expect(session.saveStatus).toMatchObject({
      kind: 'failed',
      needsPlayer: true,
      conflict: { onDisk: { summary: { progress: '10 points' }, stepCount: 3, lastStep: 'Adds 5' } },
    });
    expect(readFileSync(path, 'utf8')).toBe(theirs);
  });

  it('becomes a backup where the player keeps the open one', async () => {
    const { session, host, ref } = await replaced();
    session.saveStatus.conflict.overrule();
    await session.saveNow();
    expect(session.saveStatus.kind).toBe('saved');
    expect((await host.readGame(ref)).entries.map(({ label }) => label)).toEqual(['Adds 1', 'Adds 2']);
    expect(await setAside(host, ref)).toEqual(['10 points']);
  });

  it('stays, with the open one as a backup, where the player keeps it', async () => {
    const { session, host, ref } = await replaced();
    await host.setGameAside({ ref, gameId: 'toy', ...session.timeline });
    expect([await scoreOnDisk(host, ref), await setAside(host, ref)]).toEqual([10, ['3 points']]);
  });

  it('is saved without a question where the file was only touched', async () => {
    const { host, ref, add, path } = await gameOnDisk();
    await add(1);
    utimesSync(path, 1, 1);
    await add(2);
    expect([await scoreOnDisk(host, ref), await setAside(host, ref)]).toEqual([3, []]);
  });

  it('is saved over a damaged file, which is kept', async () => {
    const { host, ref, add, edit, root } = await gameOnDisk();
    edit(() => '{ "torn');
    await add(2);
    expect(await scoreOnDisk(host, ref)).toBe(2);
    const kept = join(root, 'default', 'replaced', `${ref.id}-2030-01-01T10-00-00.000Z.json`);
    expect(readFileSync(kept, 'utf8')).toBe('{ "torn');
  });

  it('is never saved over a newer release’s file', async () => {
    const { host, ref, edit, path } = await gameOnDisk();
    const { session, add } = await openTab(host, ref);
    edit((text) => text.replace('"version": 1', '"version": 99'));
    await add(1);
    expect(session.saveStatus).toMatchObject({
      needsPlayer: true,
      message: expect.stringContaining('newer'),
    });
    expect(readFileSync(path, 'utf8')).toContain('"version": 99');
  });

  it('may be a campaign', async () => {
    const [root, ref] = [tempFolder(), campaignRef('club')];
    const host = connectHost(serveHost(new Library(root, [campaignGame])));
    await host.createGame({ campaign: 'club', gameId: 'campaign', state: freshCampaign('Red Mesa', 'seed') });
    const { session, play } = await openTab(host, ref, campaignGame);
    const path = join(root, 'club', 'campaign.json');
    writeFileSync(path, readFileSync(path, 'utf8').replace('Red Mesa', 'Tombstone'));
    await play({ area: 'campaign', type: 'rename', name: 'Dry Gulch' });
    expect(session.saveStatus.conflict.onDisk.summary.title).toBe('Tombstone');
  });
});

describe('a tab that has lost its lease', () => {
  it('takes the game back from one that only looked, which must then ask', async () => {
    const { host, ref } = await gameOnDisk();
    const [first, second] = [await openTab(host, ref), await openTab(host, ref)];
    await first.add(1);
    await second.add(5);
    expect([first.session.saveStatus.kind, await scoreOnDisk(host, ref)]).toEqual(['saved', 1]);
    expect(second.session.saveStatus.conflict.onDisk.summary.progress).toBe('1 points');
  });

  it('saves its whole history to a host that has restarted', async () => {
    const { host, restart, ref } = await gameOnDisk();
    const { add } = await openTab(host, ref);
    await add(1);
    Object.assign(host, restart());
    await add(2);
    expect(await host.readGame(ref)).toMatchObject({ cursor: 2, state: { score: 3 } });
  });
});

it('does not promise to keep trying with a game that can never be written', async () => {
  const { save } = await gameOnDisk();
  const delta = { state: { ...toy(), score: 'ten' }, keptEntries: 0, newEntries: [], cursor: 0 };
  await expect(save(delta)).rejects.toMatchObject({ remedy: 'player' });
});

describe('a conflicted copy', () => {
  async function withCopy(addition) {
    const game = await gameOnDisk();
    const name = `${game.ref.id}${addition}`;
    const copyPath = join(game.root, 'default', 'battles', `${name}.json`);
    writeFileSync(copyPath, await playedElsewhere(game));
    return { ...game, name, copyPath };
  }

  it.each([
    " (Ann's conflicted copy 2030-01-01)",
    ' (In Konflikt stehende Kopie von Ann 2030-01-01)',
    '-LAPTOP-4F2K',
    '.sync-conflict-20300101-101500-ABCDEFG',
    ' 2',
  ])('is offered and restored under the name "…%s"', async (addition) => {
    const { host, ref, name } = await withCopy(addition);
    expect(await host.listConflictedCopies(ref)).toMatchObject([{ name, kind: 'conflicted', stepCount: 2 }]);
    expect(await host.listGames({ campaign: 'default' })).toContainEqual(
      expect.objectContaining({ copyOfId: ref.id }),
    );
    await host.restoreBackup({ ref, name });
    expect(await scoreOnDisk(host, ref)).toBe(9);
  });

  it('is a backup once it is turned down', async () => {
    const { host, ref, name, copyPath } = await withCopy(' 2');
    await host.setConflictedCopyAside({ ref, name });
    expect([existsSync(copyPath), await setAside(host, ref)]).toEqual([false, ['9 points']]);
  });

  it('is a game of its own once it has been played on', async () => {
    const { host, ref, name } = await withCopy(' 2');
    await (await openTab(host, { ...ref, id: name })).add(1);
    expect(await host.listConflictedCopies(ref)).toEqual([]);
  });

  it('is offered for a campaign whose own file has gone', async () => {
    const root = tempFolder();
    const host = connectHost(serveHost(new Library(root, [campaignGame])));
    await host.createGame({ campaign: 'club', gameId: 'campaign', state: freshCampaign('Red Mesa', 'seed') });
    renameSync(join(root, 'club', 'campaign.json'), join(root, 'club', 'campaign-LAPTOP.json'));
    expect(await host.listConflictedCopies(campaignRef('club'))).toMatchObject([{ name: 'campaign-LAPTOP' }]);
  });
});
