import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { launch } from '../../src-main/launch';
import { tempFolder } from './temp-folder';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

/** Launches a package whose Electron is the given shell script or, with none, cannot be had. `download` runs first. */
async function launchWith(script, web = false, download = '') {
  const folder = tempFolder();
  const electron = join(folder, 'node_modules', 'electron');
  const binary = join(electron, 'binary');
  mkdirSync(electron, { recursive: true });
  mkdirSync(join(folder, 'out', 'renderer'), { recursive: true });
  writeFileSync(join(folder, 'out', 'renderer', 'index.html'), 'the page');
  writeFileSync(binary, `#!/bin/sh\n${script}`, { mode: 0o755 });
  writeFileSync(
    join(electron, 'index.js'),
    download + (script ? `module.exports = ${JSON.stringify(binary)}` : 'throw new Error()'),
  );
  const lines = [];
  for (const stream of ['log', 'error'])
    vi.spyOn(console, stream).mockImplementation((line) => lines.push(line));
  const server = await launch(folder, { library: folder, web });
  onTestFinished(() => void server?.close());
  return { server, lines };
}

describe.skipIf(process.platform === 'win32')('launching', () => {
  it.each([
    [null, 'it is not installed and could not be downloaded'],
    [`echo 'Missing X server or $DISPLAY' >&2; exit 1`, 'there is no display'],
    ['echo "libnss3.so is missing" >&2; exit 127', 'libnss3.so is missing'],
  ])('says in one line why Electron cannot start, and serves the app (%#)', async (script, reason) => {
    const { lines } = await launchWith(script);
    expect(lines).toHaveLength(2);
    expect(lines[0]).toBe(`Electron cannot start here (${reason}), so Sidewinder will run in your browser.`);
    expect(await (await fetch(/http:\S+/.exec(lines[1])[0])).text()).toBe('the page');
  });

  const DOWNLOADING = 'console.log("Downloading Electron binary...");';

  it('says that Electron is being downloaded', async () => {
    const { lines } = await launchWith('echo "Sidewinder is open."', false, DOWNLOADING);
    expect(lines).toEqual([expect.stringContaining('Downloading Electron')]);
  });

  it('says why the download failed, and how to try again', async () => {
    const failure =
      'console.error("HTTPError: Response code 403 (Forbidden)\\n    at download (index.js:1)");';
    const { lines } = await launchWith(null, false, `${DOWNLOADING}${failure}throw new Error('Delete it');`);
    expect(lines[1]).toContain('could not be downloaded: Response code 403 (Forbidden))');
    expect(lines[2]).toContain('npx install-electron');
  });

  it.each([
    'The SUID sandbox helper binary was found, but is not configured correctly.',
    'No usable sandbox! If you are running on Ubuntu 23.10+',
  ])('gives the remedy where Chromium says “%s”', async (complaint) => {
    const { lines } = await launchWith(`echo '[1:FATAL:zygote.cc(1)] ${complaint}' >&2; kill -TERM $$`);
    expect(lines[0]).toContain('AppArmor');
    expect(lines[1]).toMatch(/sudo chown root ('\S+\/electron\/chrome-sandbox') && sudo chmod 4755 \1$/);
    expect(lines[2]).toContain('http://127.0.0.1:');
  });

  it('serves nothing once the window has opened, however it ends', async () => {
    expect(await launchWith('echo "Sidewinder is open."; exit 3')).toEqual({ server: null, lines: [] });
    expect(process.exitCode).toBe(3);
  });

  it('serves nothing where the library is already open in a window', async () => {
    expect((await launchWith('exit 0')).server).toBeNull();
  });

  it('goes straight to the browser when asked', async () => {
    expect((await launchWith('exit 0', true)).lines).toEqual([expect.stringContaining('http://127.0.0.1:')]);
  });
});
