import { setTimeout } from 'node:timers/promises';

const LONGEST_WAIT_MS = 5000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Never rejects, and gives up on a disk that does not answer, so that the app can always quit. */
export async function waitForLastBackup(backup: Promise<unknown>): Promise<void> {
  await Promise.race([backup.catch(() => undefined), setTimeout(LONGEST_WAIT_MS, null, { ref: false })]);
}

/** Has Ctrl+C, or closing the terminal, back up first. Returns the way to stop listening. */
export function backUpOnStopSignal(backUp: () => Promise<unknown>): () => void {
  const stopListening = (): void => STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
  async function stop(signal: NodeJS.Signals): Promise<void> {
    await waitForLastBackup(backUp());
    stopListening();
    // Windows can receive a hang-up, but not send one.
    process.kill(process.pid, signal === 'SIGHUP' ? 'SIGTERM' : signal);
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return stopListening;
}
