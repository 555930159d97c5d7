import { percent } from '../../src-core/words';

const PROGRESS_EVERY_MS = 100;

export interface SimulateOptions {
  games: number;
  seed: string;
  players?: number;
  json?: boolean;
  roster?: string[];
  scenario?: string;
  skill?: string;
  jobs?: number;
}

export function shareText(count: number, games: number): string {
  return `${count} (${percent(count / games)})`;
}

/** One line on a terminal, rewritten as games are played and wiped after the last. */
export function progressLine(games: number): (played: number) => void {
  let shownAt = -Infinity;
  return (played) => {
    if (!process.stderr.isTTY || (played < games && performance.now() - shownAt < PROGRESS_EVERY_MS)) return;
    shownAt = performance.now();
    process.stderr.cursorTo(0);
    if (played < games) process.stderr.write(`Played ${played} of ${games}`);
    else process.stderr.clearLine(0);
  };
}
