import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { emptyTallyOf, type MatchUp, playGames } from '../../src-core/games/skedaddle/computer/match-up';
import { addTally, type BattleTally } from '../../src-core/games/skedaddle/computer/tally';

export interface BattleJob {
  matchUp: MatchUp;
  seed: string;
}

export interface Batch {
  first: number;
  count: number;
}

interface Threads {
  games: number;
  jobs: number;
  /** The built `battle-worker.ts`. */
  script: string;
}

/** Few enough that no thread is left with much to do once the others have finished. */
const BATCH_GAMES = 2;

/** Each thread takes the next batch as it comes free. One job needs no thread of its own. */
export async function playOnThreads(
  job: BattleJob,
  { games, jobs, script }: Threads,
  onprogress: (played: number) => void,
): Promise<BattleTally> {
  const tally = emptyTallyOf(job.matchUp);
  let dealt = 0;
  const keepPlaying = async (play: (batch: Batch) => BattleTally | Promise<BattleTally>): Promise<void> => {
    while (dealt < games) {
      const batch = { first: dealt, count: Math.min(BATCH_GAMES, games - dealt) };
      dealt += batch.count;
      addTally(tally, await play(batch));
      onprogress(tally.games);
    }
  };
  const threads = Math.min(jobs, Math.ceil(games / BATCH_GAMES));
  if (threads === 1) {
    await keepPlaying(({ first, count }) => playGames(job.matchUp, job.seed, first, count));
    return tally;
  }
  const workers = Array.from({ length: threads }, () => new Worker(script, { workerData: job }));
  const playOn = (worker: Worker): Promise<void> =>
    keepPlaying(async (batch) => {
      worker.postMessage(batch);
      const [played] = await once(worker, 'message');
      return played as BattleTally;
    });
  await Promise.all(workers.map(playOn)).finally(() =>
    Promise.all(workers.map((worker) => worker.terminate())),
  );
  return tally;
}
