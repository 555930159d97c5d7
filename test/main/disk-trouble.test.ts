import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { writeSafely } from '../../src-main/library/disk';
import { bundleForNode } from './bundle-for-node';
import { gameOnDisk, NEW_GAME } from './game-on-disk';
import { tempFolder } from './temp-folder';

const isWindows = process.platform === 'win32';
const NOBODY = 65534;

/** Root may write anywhere, so it becomes an ordinary user for the while. */
async function whileReadOnly(root, job) {
  const folders = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name));
  const setModes = (mode) => [root, ...folders].forEach((folder) => chmodSync(folder, mode));
  const isRoot = process.geteuid() === 0;
  execFileSync('chmod', ['-R', 'a+r', root]);
  setModes(0o555);
  if (isRoot) process.seteuid(NOBODY);
  try {
    await job();
  } finally {
    if (isRoot) process.seteuid(0);
    setModes(0o755);
  }
}

describe.skipIf(isWindows)('a read-only library', () => {
  it('warns until a retry succeeds by itself, with every step played meanwhile', async () => {
    const { root, session, add, restart, ref } = await gameOnDisk();
    await add(1);
    await whileReadOnly(root, async () => {
      await add(2);
      session.run({ type: 'add', points: 3 });
      expect(session.saveStatus).toEqual({
        kind: 'failed',
        message: expect.stringContaining('is read-only'),
      });
      await session.saveNow();
      expect((await restart().openGame(ref)).saved.state.score).toBe(1);
    });
    await vi.waitUntil(() => session.saveStatus.kind === 'saved', { timeout: 30_000 });
    expect((await restart().openGame(ref)).saved).toMatchObject({ state: { score: 6 }, cursor: 3 });
  });

  it('refuses a restore, and leaves the game where it was', async () => {
    const { root, host, add, ref } = await gameOnDisk();
    await add(4, 1);
    const { name } = (await host.listBackups(ref)).at(-1);
    await whileReadOnly(root, () =>
      expect(host.restoreBackup({ ref, name })).rejects.toThrow('is read-only'),
    );
    expect((await host.readGame(ref)).state.score).toBe(4);
  });
});

describe.skipIf(isWindows)('a full disk', () => {
  const canMount =
    spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', import.meta.dirname]).status === 0;

  /** Runs fill-the-disk.ts, after a shell command that takes the room away. */
  async function playAfter(cramp, launcher = []) {
    const script = await bundleForNode(join(import.meta.dirname, 'fill-the-disk.ts'), tempFolder());
    const [command, ...args] = [...launcher, 'sh', '-c', `${cramp} && exec "$0" "$1" "$2"`];
    const output = execFileSync(command, [...args, process.execPath, script, tempFolder()], {
      stdio: 'pipe',
    });
    return JSON.parse(String(output));
  }

  it('keeps the last saved step whole where a write is cut short', async () => {
    const { message, stepsReported, stepsOnDisk, battleFiles } = await playAfter('ulimit -f 16');
    expect(message).toContain('will not take a file this large');
    expect(stepsReported).toBeGreaterThan(0);
    expect([stepsOnDisk, battleFiles]).toEqual([stepsReported, 1]);
  });

  it('refuses an export that would be cut short, and keeps the one it would replace', async () => {
    expect(await playAfter('ulimit -f 16')).toMatchObject({
      exportMessage: expect.stringContaining('club.sidewinder is on a disk that will not take'),
      exportOnDisk: 'last week',
    });
  });

  it.skipIf(!canMount)('says so, and catches up once there is room', async () => {
    const { message, stepsReported, stepsOnDisk, battleFiles, stepsWithRoom } = await playAfter(
      'mount -t tmpfs -o size=64k none "$2" && head -c 32768 /dev/zero > "$2/ballast"',
      ['unshare', '-rm'],
    );
    expect(message).toContain('is on a full disk');
    expect(stepsReported).toBeGreaterThan(0);
    expect([stepsOnDisk, battleFiles, stepsWithRoom]).toEqual([stepsReported, 1, stepsReported + 1]);
  });
});

describe('a library that vanishes', () => {
  it.each([
    ['with its folder', false],
    ['and leaves an empty mount point', true],
  ])('%s is not begun again, and gets every step when it returns', async (_how, leavesFolder) => {
    const { root, host, session, add, restart, ref } = await gameOnDisk();
    const away = join(tempFolder(), 'away');
    await add(1);
    renameSync(root, away);
    if (leavesFolder) mkdirSync(root);
    await add(2, 1);
    expect(session.saveStatus).toEqual({ kind: 'failed', message: expect.stringContaining('has gone') });
    await expect(host.createGame(NEW_GAME)).rejects.toThrow('has gone');
    await expect(host.listGames({ campaign: 'default' })).rejects.toThrow('has gone');
    expect(existsSync(root) && readdirSync(root)).toEqual(leavesFolder && []);
    renameSync(away, root);
    await add(3);
    expect((await restart().openGame(ref)).saved).toMatchObject({ state: { score: 6 }, cursor: 3 });
  });
});

it.each(['EPERM', 'EBUSY'])(
  'saves and moves a file while renames fail for a moment with %s',
  async (code) => {
    const script = await bundleForNode(join(import.meta.dirname, 'hold-the-file.ts'), tempFolder());
    const folder = tempFolder();
    expect(String(execFileSync(process.execPath, [script, folder, code]))).toBe('6 renames tried');
    expect(readdirSync(folder)).toEqual(['moved.json']);
    expect(readFileSync(join(folder, 'moved.json'), 'utf8')).toBe('howdy');
  },
);

it.skipIf(isWindows)('saves through a symbolic link, and keeps a private file private', async () => {
  const [file, link] = [join(tempFolder(), 'game.json'), join(tempFolder(), 'link.json')];
  writeFileSync(file, 'old', { mode: 0o600 });
  symlinkSync(file, link);
  await writeSafely(link, 'new');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
});

it('sweeps away half-written files when a campaign opens, and nothing of the player’s', async () => {
  const { root, host, ref, path } = await gameOnDisk();
  const campaign = join(root, 'default', 'campaign.json');
  writeFileSync(campaign, readFileSync(path));
  mkdirSync(join(root, '.incoming-a1B2c3'));
  const leftovers = [
    `${path}.2841973365`,
    join(root, 'last-open.json.73310592'),
    join(root, 'default', 'backups', ref.id, '2030-01-01T10-05-00.000Z.json.918273645'),
    join(root, '.incoming-a1B2c3', 'campaign.json'),
  ];
  const own = [
    `${campaign}.2`,
    `${campaign}.20301225`,
    `${campaign}.bak`,
    join(root, 'taxes.json.123456789'),
  ];
  for (const file of [...leftovers, ...own]) writeFileSync(file, '{');
  await host.openGame({ campaign: 'default', id: 'campaign' });
  await host.listCampaigns({});
  expect([...leftovers, ...own].filter((file) => existsSync(file))).toEqual(own);
});
