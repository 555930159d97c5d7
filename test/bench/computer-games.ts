import { parentPort } from 'node:worker_threads';
import { decide } from '../../src-core/games/skedaddle/computer/decide';
import { emptyTallyOf, type MatchUp, playGame } from '../../src-core/games/skedaddle/computer/match-up';
import type { Skill } from '../../src-core/games/skedaddle/computer/plan';
import { addRecord, type BattleTally } from '../../src-core/games/skedaddle/computer/tally';
import { loadHouseRules } from '../../src-core/games/skedaddle/rules/house-rules';
import { loadReadyTown } from '../../src-core/games/skedaddle/rules/ready-town';
import { shippedScenarios } from '../../src-core/games/skedaddle/scenario/definition';

export interface Task {
  skills: Skill[];
  scenarioId?: string;
  keepsEdges?: boolean;
  seed: string;
  first: number;
  count: number;
  /** Weigh the heap after each tenth of the games. */
  weighs?: boolean;
}

export interface Played {
  tally: BattleTally;
  legendMs: number[];
  heapBytes: number[];
  refusals: string[];
}

const [rules, layout] = [loadHouseRules(), loadReadyTown()];

function weighHeap() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function play({ skills, scenarioId, keepsEdges, seed, first, count, weighs }: Task): Played {
  const scenario = shippedScenarios().find(({ id }) => id === scenarioId) ?? null;
  const matchUp: MatchUp = { rules, layout, scenario, sides: { drawn: 6 }, skills, keepsEdges };
  const played = { tally: emptyTallyOf(matchUp), legendMs: [], heapBytes: [], refusals: [] };
  const timed: typeof decide = (view, seatId, skill, ...rest) => {
    const began = performance.now();
    const decision = decide(view, seatId, skill, ...rest);
    if (skill === 'legend' && decision) played.legendMs.push(performance.now() - began);
    return decision;
  };
  for (let game = first; game < first + count; game++) {
    const record = playGame(matchUp, seed, game, timed);
    addRecord(played.tally, record);
    played.refusals.push(...record.refusals.map((reason) => `${seed}, game ${game}: ${reason}`));
    if (weighs && played.tally.games >= (count * (played.heapBytes.length + 1)) / 10)
      played.heapBytes.push(weighHeap());
  }
  return played;
}

parentPort.on('message', (task: Task) => parentPort.postMessage(play(task)));
