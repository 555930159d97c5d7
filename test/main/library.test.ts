import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { toy } from '../core/engine/toy-game';
import { gameOnDisk, NEW_GAME } from './game-on-disk';

describe('saving', () => {
  it('keeps the state, the labels and what can be redone across a restart', async () => {
    const { session, add, restart, ref } = await gameOnDisk();
    await add(1);
    await add(2);
    session.undo();
    await add(3);
    await add(4);
    session.undo();
    await session.saveNow();
    expect(await restart().lastOpenGame({})).toEqual(ref);
    const { saved } = await restart().openGame(ref);
    expect(saved).toMatchObject({ state: { score: 4 }, cursor: 2 });
    expect(saved.entries.map((entry) => entry.label)).toEqual(['Adds 1', 'Adds 3', 'Adds 4']);
  });

  it('catches up after a failed write', async () => {
    const { session, add, restart, ref, path } = await gameOnDisk();
    rmSync(path);
    mkdirSync(path);
    await add(1);
    expect(session.saveStatus.kind).toBe('failed');
    rmSync(path, { recursive: true });
    await add(2);
    expect((await restart().openGame(ref)).saved).toMatchObject({ state: { score: 3 }, cursor: 2 });
  });

  it.each([
    [{ state: { ...toy(), score: 'ten' } }, 'field state.score'],
    [{ cursor: 1 }, 'field cursor'],
    [{ keptEntries: 1 }, 'steps missing'],
  ])('refuses to write what would not open: %j', async (fault, message) => {
    const { save, path } = await gameOnDisk();
    const before = readFileSync(path, 'utf8');
    await expect(save({ state: toy(), keptEntries: 0, newEntries: [], cursor: 0, ...fault })).rejects.toThrow(
      message,
    );
    expect(readFileSync(path, 'utf8')).toBe(before);
  });

  it('lets only the window that opened a game last save it', async () => {
    const { host, ref, save } = await gameOnDisk();
    await host.openGame(ref);
    await expect(save({ state: toy(), keptEntries: 0, newEntries: [], cursor: 0 })).rejects.toThrow(
      'another window',
    );
  });

  it('never creates over an existing game', async () => {
    const { host, ref, add } = await gameOnDisk(() => 'same');
    await add(3);
    await expect(host.createGame(NEW_GAME)).rejects.toThrow('already exists');
    expect((await host.openGame(ref)).saved.state.score).toBe(3);
  });

  it.each(['..', '../other', 'a\\b', 'C:', ''])('refuses the campaign name "%s"', async (campaign) => {
    const { host } = await gameOnDisk();
    await expect(host.createGame({ ...NEW_GAME, campaign })).rejects.toThrow('field campaign');
  });
});

describe('the list of games', () => {
  it('has the latest first, and loses a deleted game only until it is brought back', async () => {
    const { host, ref, add } = await gameOnDisk();
    await host.createGame(NEW_GAME);
    await add(2, 1);
    const progress = async () => (await host.listGames({ campaign: 'default' })).map((game) => game.progress);
    await host.deleteGame(ref);
    expect(await progress()).toEqual(['0 points']);
    expect(await host.lastOpenGame({})).toBeNull();
    await host.undeleteGame(ref);
    expect(await progress()).toEqual(['2 points', '0 points']);
  });

  it('notices a file that was cut short after it was listed', async () => {
    const { host, edit, add } = await gameOnDisk();
    await add(1);
    expect(await host.listGames({ campaign: 'default' })).toMatchObject([{ progress: '1 points' }]);
    edit((text) => text.slice(0, -20));
    expect(await host.listGames({ campaign: 'default' })).toMatchObject([{ progress: 'Cannot be read' }]);
  });

  it('lists a game that an editor has laid out afresh', async () => {
    const { host, edit, add } = await gameOnDisk();
    await add(3);
    edit((text) => JSON.stringify(JSON.parse(text)));
    expect(await host.listGames({ campaign: 'default' })).toMatchObject([{ progress: '3 points' }]);
  });

  it('shows a damaged game with its problem', async () => {
    const { host, edit, ref } = await gameOnDisk();
    edit(() => '');
    expect(await host.listGames({ campaign: 'default' })).toMatchObject([
      { ref, problem: expect.stringContaining('is empty') },
    ]);
  });
});

describe('opening', () => {
  it('names the damaged file and field, and keeps the file when its backup is restored', async () => {
    const { host, ref, add, edit, path, root } = await gameOnDisk();
    await add(4, 1);
    edit((text) => text.replace('"score": 4', '"score": "four"'));
    const { message, backup } = await host.openGame(ref);
    expect(message).toContain(`${path}, field state.score`);
    await host.restoreBackup({ ref, name: backup.name });
    expect((await host.openGame(ref)).saved.state.score).toBe(4);
    const replaced = join(root, 'default', 'replaced');
    expect(readFileSync(join(replaced, readdirSync(replaced)[0]), 'utf8')).toContain('"four"');
  });

  it('refuses a newer file untouched, and offers no backup in its place', async () => {
    const { host, ref, edit, path } = await gameOnDisk();
    edit((text) => text.replace('"version": 1', '"version": 99'));
    expect(await host.openGame(ref)).toMatchObject({
      message: expect.stringContaining('newer'),
      backup: null,
    });
    expect(readFileSync(path, 'utf8')).toContain('"version": 99');
  });

  it('reads a file that an editor gave a byte order mark and Windows line ends', async () => {
    const { host, ref, edit } = await gameOnDisk();
    edit((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect((await host.openGame(ref)).saved.state).toEqual(toy());
  });

  it('refuses a file past the size limit', async () => {
    const { host, ref, path } = await gameOnDisk();
    truncateSync(path, 128 * 1024 * 1024 + 1);
    expect((await host.openGame(ref)).message).toContain('limit of 128 MB');
  });
});

describe('backups', () => {
  const scores = async (host, ref) =>
    (await host.listBackups(ref)).map(({ summary }) => parseInt(summary.progress));

  it('keep the last ten and the first of each hour', async () => {
    const { host, ref, add } = await gameOnDisk();
    for (let count = 0; count < 26; count++) await add(1, 5);
    expect(await scores(host, ref)).toEqual([26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 12, 0]);
  });

  it('keep the first of each day once its hours are gone', async () => {
    const { host, ref, add } = await gameOnDisk();
    for (let count = 0; count < 40; count++) await add(1, 60);
    // Play began at 10:00, so step 14 fell at midnight; steps 17 to 40 are the last 24 hours.
    expect((await scores(host, ref)).slice(-3)).toEqual([17, 14, 0]);
  });

  it('go on being kept after the clock is set back', async () => {
    const { host, ref, add } = await gameOnDisk();
    for (let count = 0; count < 11; count++) await add(1, 1);
    await add(1, -60);
    await add(1, 1);
    await add(1, 1);
    expect(await scores(host, ref)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 0, 14, 13, 12]);
  });

  it('say why each is kept, and what it holds', async () => {
    const { host, ref, add } = await gameOnDisk();
    for (let count = 0; count < 26; count++) await add(1, 5);
    const backups = await host.listBackups(ref);
    expect(backups.map(({ kind }) => kind)).toEqual([...Array(10).fill('recent'), 'hourly', 'daily']);
    expect(backups[10]).toMatchObject({
      savedAt: '2030-01-01T11:00:00.000Z',
      stepCount: 12,
      lastStep: 'Adds 1',
    });
  });

  it('are restored reversibly, even with steps that no backup held', async () => {
    const { host, restart, ref, add, path } = await gameOnDisk();
    await add(1, 1);
    await add(2);
    const before = readFileSync(path, 'utf8');
    const wayBack = await host.restoreBackup({ ref, name: (await host.listBackups(ref)).at(-1).name });
    expect((await host.readGame(ref)).state.score).toBe(0);
    expect((await restart().listBackups(ref)).at(-1)).toMatchObject({
      name: wayBack,
      kind: 'replaced',
      stepCount: 2,
    });
    await host.restoreBackup({ ref, name: wayBack });
    expect(readFileSync(path, 'utf8')).toBe(before);
  });

  it('are listed only if they load', async () => {
    const { host, ref, add, root } = await gameOnDisk();
    await add(1, 1);
    const [newest] = await host.listBackups(ref);
    writeFileSync(join(root, 'default', 'backups', ref.id, `${newest.name}.json`), '{');
    expect(await scores(host, ref)).toEqual([0]);
  });

  it.each([
    ['as saved', (text) => text],
    ['whose head names no last step', (text) => text.replace(/ {2}"lastStep": .*\n/, '')],
    ['laid out by an editor', (text) => JSON.stringify(JSON.parse(text))],
  ])('name the last step that is not undone, in a file %s', async (_, rewrite) => {
    const { host, ref, add, root, path, session } = await gameOnDisk();
    for (const points of [1, 2, 3]) await add(points);
    session.undo();
    await session.saveNow();
    const [{ name }] = await host.listBackups(ref);
    const text = rewrite(readFileSync(path, 'utf8'));
    writeFileSync(join(root, 'default', 'backups', ref.id, `${name}.json`), text);
    expect((await host.listBackups(ref))[0]).toMatchObject({ name, stepCount: 2, lastStep: 'Adds 2' });
    await host.restoreBackup({ ref, name });
    expect((await host.readGame(ref)).state.score).toBe(3);
  });

  it('are neither restored nor offered with a damaged history', async () => {
    const { host, restart, ref, add, root, path, edit } = await gameOnDisk();
    await add(1, 1);
    const [{ name }, older] = await host.listBackups(ref);
    const text = readFileSync(path, 'utf8');
    writeFileSync(join(root, 'default', 'backups', ref.id, `${name}.json`), text.replace('"redo"', '"re'));
    await expect(host.restoreBackup({ ref, name })).rejects.toThrow(name);
    expect(readFileSync(path, 'utf8')).toBe(text);
    edit(() => '{');
    expect((await restart().openGame(ref)).backup.name).toBe(older.name);
  });
});
