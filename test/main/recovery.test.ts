import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { campaignGame, freshCampaign } from '../../src-core/campaign/game';
import { campaignRef } from '../../src-core/host/host';
import { connectHost, serveHost } from '../../src-core/host/transport';
import { Library } from '../../src-main/library/library';
import { toy, toyGame } from '../core/engine/toy-game';
import { gameOnDisk, NEW_GAME, openTab } from './game-on-disk';
import { tempFolder } from './temp-folder';

const DEFAULT = { campaign: 'default' };
const TEN_SECONDS = 1 / 6;

/** What a fresh launch offers, once the game's file is damaged. */
async function offered({ restart, ref, edit }) {
  edit(() => '{');
  return (await restart().openGame(ref)).backup.summary.progress;
}

/** A link to itself, which even root cannot read. */
function makeUnreadable(path) {
  rmSync(path, { recursive: true, force: true });
  symlinkSync(path, path);
}

describe('the last seconds of play are backed up', () => {
  async function twoQuickSteps() {
    const game = await gameOnDisk();
    await game.add(1, 1);
    await game.add(2, TEN_SECONDS);
    return game;
  }

  it('at the result', async () => {
    const game = await twoQuickSteps();
    game.clock.ms += 1000;
    await game.save({ state: toy(100), keptEntries: 2, newEntries: [], cursor: 2 });
    expect(await offered(game)).toBe('100 points');
  });

  it('on leaving, once', async () => {
    const game = await twoQuickSteps();
    await game.host.backUpOpenGames({});
    await game.host.backUpOpenGames({});
    expect(await game.host.listBackups(game.ref)).toHaveLength(3);
    expect(await offered(game)).toBe('3 points');
  });

  it('at the next launch, after a crash', async () => {
    const game = await twoQuickSteps();
    await game.restart().openGame(game.ref);
    expect(await offered(game)).toBe('3 points');
  });

  it('even where the file is damaged first', async () => {
    const game = await twoQuickSteps();
    expect(await offered({ ...game, restart: () => game.host })).toBe('3 points');
  });
});

describe('recovery offers the copy that was saved last', () => {
  it('whatever its kind', async () => {
    const game = await gameOnDisk();
    await game.add(1, 1);
    await game.add(2, TEN_SECONDS);
    await game.host.restoreBackup({ ref: game.ref, name: '2030-01-01T10-00-00.000Z' });
    expect(await offered(game)).toBe('3 points');
  });

  it('after the clock was put back', async () => {
    const game = await gameOnDisk();
    await game.add(1, 1);
    await game.add(2, -600);
    await game.add(4, 1);
    expect(await offered(game)).toBe('7 points');
  });

  it('after the clock was put back and an old backup was played on', async () => {
    const game = await gameOnDisk();
    await game.add(1, 600);
    game.clock.ms -= 300 * 60_000;
    await game.host.restoreBackup({ ref: game.ref, name: '2030-01-01T10-00-00.000Z' });
    await (await openTab(game.restart(), game.ref)).add(5);
    expect(await offered(game)).toBe('5 points');
  });
});

it('rotates the backups of forty evenings, each with its own launch', async () => {
  const { root, restart, ref, clock } = await gameOnDisk();
  for (let day = 1; day <= 40; day++) {
    const host = restart();
    const { add } = await openTab(host, ref);
    for (const time of ['19:00:00', '19:30:00', '20:00:00', '20:00:10']) {
      clock.ms = Date.parse(`2030-02-28T${time}Z`) + day * 86_400_000;
      await add(1);
    }
    await host.backUpOpenGames({});
  }
  const backups = await restart().listBackups(ref);
  const steps = (wanted) => backups.filter(({ kind }) => kind === wanted).map(({ stepCount }) => stepCount);
  // Day d has steps 4d - 3 to 4d, and its two hours begin at 4d - 3 and 4d - 1.
  expect(steps('recent')).toEqual([160, 159, 158, 157, 156, 155, 154, 153, 152, 151]);
  // The last 24 hours of play are those of days 29 to 40, and the last 30 days are 11 to 40.
  expect(steps('daily')).toEqual(Array.from({ length: 28 }, (_, index) => 149 - 4 * index));
  expect(steps('hourly')).toEqual([147, 143, 139, 135, 131, 127, 123, 119, 115]);
  expect(readdirSync(join(root, 'default', 'backups', ref.id))).toHaveLength(10 + 28 + 9);
});

it('saves on, and says so, for as long as backups cannot be written', async () => {
  const { root, host, ref, save, clock } = await gameOnDisk();
  const backups = join(root, 'default', 'backups');
  rmSync(backups, { recursive: true });
  writeFileSync(backups, '');
  for (const score of [1, 2]) {
    clock.ms += 1000;
    expect(await save({ state: toy(score), keptEntries: 0, newEntries: [], cursor: 0 })).toEqual({
      backupProblem: expect.stringContaining('has a file where one of its folders should be'),
    });
  }
  expect((await host.readGame(ref)).state.score).toBe(2);
  rmSync(backups);
  expect(await host.backUpOpenGames({})).toBeUndefined();
  expect(await host.listBackups(ref)).toMatchObject([{ summary: { progress: '2 points' } }]);
});

describe('the deleted games', () => {
  it.each([
    ['deleted', ({ host, ref }) => host.deleteGame(ref)],
    ['deleted twice', ({ host, ref }) => Promise.allSettled([host.deleteGame(ref), host.deleteGame(ref)])],
    ['removed by another program', ({ path }) => rmSync(path)],
  ])('hold one that was %s, after a restart and until it is brought back', async (_, remove) => {
    const game = await gameOnDisk();
    await game.add(4, 1);
    await remove(game);
    const host = game.restart();
    expect(await host.listDeletedGames(DEFAULT)).toMatchObject([{ ref: game.ref, progress: '4 points' }]);
    await host.undeleteGame(game.ref);
    expect(await host.listGames(DEFAULT)).toMatchObject([{ progress: '4 points' }]);
    expect(await host.listDeletedGames(DEFAULT)).toEqual([]);
  });
});

describe('a campaign', () => {
  async function club() {
    const root = tempFolder();
    const host = connectHost(serveHost(new Library(root, [campaignGame, toyGame])));
    await host.createGame({ campaign: 'club', gameId: 'campaign', state: freshCampaign('Red Mesa', 'seed') });
    return { root, host, ref: campaignRef('club') };
  }

  it('is backed up with its games as it is imported or duplicated', async () => {
    const { host } = await club();
    const { id } = await host.createGame({ ...NEW_GAME, campaign: 'club' });
    const base64 = await host.exportCampaign({ campaign: 'club' });
    await host.importCampaign({ campaign: 'guest', fileName: 'Mesa.sidewinder', base64 });
    await host.copyCampaign({ from: 'club', to: 'copy' });
    for (const campaign of ['guest', 'copy']) {
      expect(await host.listBackups(campaignRef(campaign))).toMatchObject([
        { summary: { title: 'Red Mesa' } },
      ]);
      expect(await host.listBackups({ campaign, id })).toHaveLength(1);
    }
  });

  it('whose file has gone is listed, resumed and recovered', async () => {
    const { root, host, ref } = await club();
    await host.openGame(ref);
    rmSync(join(root, 'club', 'campaign.json'));
    expect(await host.listCampaigns({})).toMatchObject([
      { ref, problem: expect.stringContaining('is missing') },
    ]);
    expect(await host.lastOpenGame({})).toEqual(ref);
    await host.restoreBackup({ ref, name: (await host.openGame(ref)).backup.name });
    expect(await host.listCampaigns({})).toMatchObject([{ title: 'Red Mesa', problem: null }]);
  });

  it.skipIf(process.platform === 'win32')('is listed beside folders that cannot be read', async () => {
    const { root, host } = await club();
    for (const name of ['lost+found', 'locked']) makeUnreadable(join(root, name));
    mkdirSync(join(root, 'photos'));
    writeFileSync(join(root, 'notes.txt'), '');
    const listed = (await host.listCampaigns({})).map(({ ref, problem }) => [ref.campaign, problem !== null]);
    expect(Object.fromEntries(listed)).toEqual({ club: false, locked: true });
  });
});

it.skipIf(process.platform === 'win32')(
  'lists games and backups beside folders that cannot be read',
  async () => {
    const game = await gameOnDisk();
    await game.add(4, 1);
    for (const name of ['replaced', 'deleted', 'battles/locked.json', 'backups/gone'])
      makeUnreadable(join(game.root, 'default', name));
    expect((await game.host.listGames(DEFAULT)).map(({ progress }) => progress).sort()).toEqual([
      '4 points',
      'Cannot be read',
    ]);
    expect(await game.host.listDeletedGames(DEFAULT)).toEqual([]);
    expect(await game.host.listBackups(game.ref)).toHaveLength(2);
    expect(await offered(game)).toBe('4 points');
  },
);
