import { parentPort, workerData } from 'node:worker_threads';
import { playGames } from '../../src-core/games/skedaddle/computer/match-up';
import type { Batch, BattleJob } from './battle-threads';

const { matchUp, seed } = workerData as BattleJob;
parentPort?.on('message', ({ first, count }: Batch) => {
  parentPort?.postMessage(playGames(matchUp, seed, first, count));
});
