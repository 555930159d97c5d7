import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { electronArguments, WINDOW_OPEN_LINE } from '../launch-options';

export type DesktopRun = { started: true; exitCode: number } | { started: false; reason: string };

function lastLine(text: string): string {
  return text.trim().split('\n').at(-1) ?? '';
}

/** In a child process, because the package downloads on first use and prints a stack trace if it cannot. */
async function findElectron(packageFolder: string): Promise<string | null> {
  const lookUp = promisify(execFile)(process.execPath, ['-p', 'require("electron")'], { cwd: packageFolder });
  return lookUp.then(
    ({ stdout }) => lastLine(stdout),
    () => null,
  );
}

function whyItStopped(complaints: string): string {
  if (/\$DISPLAY|platform failed to initialize/.test(complaints)) return 'there is no display';
  return lastLine(complaints).replace(/^\[.*?\] /, '') || 'it stopped before opening a window';
}

/** Runs the desktop app until it quits, or says why it never opened. */
export async function runDesktop(packageFolder: string, library: string, file?: string): Promise<DesktopRun> {
  const electron = await findElectron(packageFolder);
  if (!electron) return { started: false, reason: 'it is not installed and could not be downloaded' };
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
      else resolve({ started: false, reason: whyItStopped(complaints) });
    });
  });
}
