import { type BrowserWindow, dialog } from 'electron';

const MOST_CRASHES_IN_A_MINUTE = 3;
const MINUTE_MS = 60_000;

async function shouldTryAgain(window: BrowserWindow, reason: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'Sidewinder’s window keeps crashing.',
    detail: `Every step that was shown as saved is safe. Closing other programs may help. (Cause: ${reason}.)`,
    buttons: ['Try again', 'Quit'],
    defaultId: 0,
    cancelId: 1,
  });
  return response === 0;
}

/** A fresh page resumes the last open game by itself. One that keeps crashing is not reloaded for ever. */
export function recoverFromCrashes(window: BrowserWindow): void {
  let crashTimesMs: number[] = [];
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    crashTimesMs = [...crashTimesMs.filter((timeMs) => Date.now() - timeMs < MINUTE_MS), Date.now()];
    if (crashTimesMs.length > MOST_CRASHES_IN_A_MINUTE && !(await shouldTryAgain(window, reason)))
      return window.destroy();
    // Chromium is still taking the dead page apart while this event is sent.
    setImmediate(() => window.isDestroyed() || window.webContents.reload());
  });
}
