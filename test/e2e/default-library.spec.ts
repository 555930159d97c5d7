import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, expect, test } from './harness';

test('the window and --web use one library, in a Documents that has been moved', async ({ sidewinder }) => {
  test.skip(spawnSync('xdg-user-dir').status !== 0, 'Needs xdg-user-dirs.');
  const home = join(sidewinder.folder, 'home');
  const library = join(home, 'Cloud', 'Dokumente', 'Sidewinder');
  mkdirSync(join(library, '..'), { recursive: true });
  mkdirSync(sidewinder.env.XDG_CONFIG_HOME);
  writeFileSync(
    join(sidewinder.env.XDG_CONFIG_HOME, 'user-dirs.dirs'),
    'XDG_DOCUMENTS_DIR="$HOME/Cloud/Dokumente"\n',
  );
  const env = { ...sidewinder.env, HOME: home };
  const desktop = spawn(process.execPath, [CLI], { env, stdio: 'ignore' });
  try {
    await expect.poll(() => existsSync(join(library, 'default')), { timeout: 30_000 }).toBe(true);
    const web = spawnSync(process.execPath, [CLI, '--web'], { env, encoding: 'utf8', timeout: 20_000 });
    expect(web.stderr).toContain(`The library ${library} is already open`);
    expect(existsSync(join(home, 'Documents'))).toBe(false);
  } finally {
    desktop.kill();
    await once(desktop, 'exit');
  }
});
