import { execFile, spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import { electronArguments, WINDOW_OPEN_LINE } from '../launch-options';

interface NoDesktop {
  started: false;
  reason: string;
  remedy?: string;
}

export type DesktopRun = { started: true; exitCode: number } | NoDesktop;

const NOT_DOWNLOADED = 'it is not installed and could not be downloaded';

function lastLine(text: string): string {
  return text.trim().split('\n').at(-1) ?? '';
}

/** The downloader's own error comes first, above its stack and the package's general advice. */
function whyNotDownloaded(complaints: string): NoDesktop {
  const cause = /^\w*Error\b[^:\n]*: (.+)/m.exec(complaints)?.[1];
  if (!cause) return { started: false, reason: NOT_DOWNLOADED };
  const remedy =
    'The next launch tries again, as does “npx install-electron”. Behind a proxy, set ELECTRON_GET_USE_PROXY=true and HTTPS_PROXY.';
  return { started: false, reason: `${NOT_DOWNLOADED}: ${cause}`, remedy };
}

/** In a child process, because the package downloads on first use and prints a stack trace if it cannot. */
function findElectron(packageFolder: string): Promise<string | NoDesktop> {
  return new Promise((resolve) => {
    const lookUp = execFile(
      process.execPath,
      ['-p', 'require("electron")'],
      { cwd: packageFolder },
      (error, stdout, stderr) => resolve(error ? whyNotDownloaded(stderr) : lastLine(stdout)),
    );
    lookUp.stdout?.once('data', (chunk) => {
      if (String(chunk).startsWith('Downloading'))
        console.log(
          'Downloading Electron, which draws the window. This happens once, and may take a few minutes…',
        );
    });
  });
}

function sandboxRemedy(electron: string): string {
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return `To have the window, let Electron’s sandbox helper run as root, and start again:\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
}

function whyItStopped(electron: string, complaints: string): NoDesktop {
  if (/SUID sandbox helper|No usable sandbox/.test(complaints)) {
    const reason = 'the system stops its sandbox, as AppArmor does on Ubuntu 24.04 and later';
    return { started: false, reason, remedy: sandboxRemedy(electron) };
  }
  if (/\$DISPLAY|platform failed to initialize/.test(complaints))
    return { started: false, reason: 'there is no display' };
  const reason = lastLine(complaints).replace(/^\[.*?\] /, '') || 'it stopped before opening a window';
  return { started: false, reason };
}

/** Runs the desktop app until it quits, or says why it never opened. */
export async function runDesktop(
  packageFolder: string,
  library?: string,
  file?: string,
): Promise<DesktopRun> {
  const electron = await findElectron(packageFolder);
  if (typeof electron !== 'string') return electron;
  const child = spawn(electron, electronArguments(packageFolder, library, file), {
    // Terminals inside Electron-based editors set this, and it would turn Electron into plain Node.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let opened = false;
  let complaints = '';
  const stop = (): void => void child.kill();
  child.stdout.on('data', (chunk) => {
    if (opened || !String(chunk).includes(WINDOW_OPEN_LINE)) return;
    opened = true;
    process.once('SIGTERM', stop);
  });
  child.stderr.on('data', (chunk) => (opened ? process.stderr.write(chunk) : (complaints += chunk)));
  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ started: false, reason: error.message }));
    child.on('close', (exitCode) => {
      process.off('SIGTERM', stop);
      // A clean exit with no window means that this library was already open, and its window came forward.
      if (opened || exitCode === 0) resolve({ started: true, exitCode: exitCode ?? 1 });
      else resolve(whyItStopped(electron, complaints));
    });
  });
}
