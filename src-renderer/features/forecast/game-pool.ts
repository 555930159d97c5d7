import type { BattleRecord } from '../../../src-core/games/skedaddle/computer/battle-record';
import type { MatchUp } from '../../../src-core/games/skedaddle/computer/match-up';
import type { GameAnswer, GameJob } from './forecast-worker';

const MOST_WORKERS = 8;
/** So that a worker has its next game in hand while the page is busy. */
const GAMES_IN_HAND = 2;

/** A core is left for the screen, where there are more than two. */
function workerCount(cores = navigator.hardwareConcurrency): number {
  return Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores);
}

/** Workers for one piece of work, on one table. Ending them is the only way to stop a battle, and frees their memory. */
export class GamePool {
  private readonly workers = Array.from(
    { length: workerCount() },
    () => new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' }),
  );

  close(): void {
    for (const worker of this.workers) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  }

  /**
   * One call at a time, and it never settles if the pool is closed first. Records come in the games' order, so a count
   * that is stopped early does not favour short battles, and can be carried on.
   */
  play(
    matchUp: MatchUp,
    seed: string,
    first: number,
    count: number,
    onrecord: (record: BattleRecord) => void,
  ): Promise<void> {
    const early = new Map<number, BattleRecord>();
    const end = first + count;
    let [given, told] = [first, first];
    return new Promise((resolve, reject) => {
      if (count === 0) return resolve();
      const give = (worker: Worker, isNew = false): void => {
        if (given < end)
          worker.postMessage({ seed, game: given++, ...(isNew && { matchUp }) } satisfies GameJob);
      };
      for (const worker of this.workers) {
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new Error(event.message?.replace(/^Uncaught \w+: /, '')));
        };
        worker.onmessage = ({ data }: MessageEvent<GameAnswer>) => {
          give(worker);
          early.set(data.game, data.record);
          for (let record = early.get(told); record; record = early.get(told)) {
            early.delete(told++);
            onrecord(record);
          }
          if (told === end) resolve();
        };
      }
      for (let held = 0; held < GAMES_IN_HAND; held++)
        for (const worker of this.workers) give(worker, held === 0);
    });
  }
}
