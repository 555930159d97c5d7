import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Skill } from '../../src-core/games/skedaddle/computer/plan';
import { addTally, type BattleTally, shareOf } from '../../src-core/games/skedaddle/computer/tally';
import { shippedScenarios } from '../../src-core/games/skedaddle/scenario/definition';
import { hasAttackers } from '../../src-core/games/skedaddle/state/scenario-state';
import { sumOf } from '../../src-core/numbers';
import { bundleForNode } from '../main/bundle-for-node';
import type { Played, Task } from './computer-games';
import { percentile, type Rate } from './figures';
import { forecastInWindow } from './forecast-window';

export const COMPUTER_ROWS = [
  'gunhand',
  'scenarios',
  'balance',
  'legend',
  'self',
  'memory',
  'speed',
  'forecast',
] as const;
type Row = (typeof COMPUTER_ROWS)[number];

export interface ComputerOptions {
  seeds: string;
  rows: Row[];
  scale: number;
  memoryBattles?: number;
}

/** Games that one or more rows count. */
interface Series extends Omit<Task, 'first' | 'seed'> {
  rows: Row[];
}

const GAMES = {
  gunhand: 400,
  eachScenario: 60,
  balance: 400,
  legend: 200,
  self: 400,
  memory: 1000,
};
const AIMED = { forecastBattles: 400, memoryBattles: 10_000, refusalBattles: 1000 };
/** Every side attacks once from each edge. */
const ROUND = 4;

const scaled = (games: number, scale: number) => ROUND * Math.max(1, Math.round((games * scale) / ROUND));

/** The memory series stays on one thread, so it comes first. */
function seriesFor({ rows, scale, memoryBattles }: ComputerOptions): Series[] {
  const series = (skills: Skill[], games: number, ...counted: Row[]) => ({
    skills,
    count: scaled(games, scale),
    rows: counted,
  });
  const own = ['gunhand', 'gunhand'] as Skill[];
  const weighed = { ...series(own, GAMES.memory, 'memory', 'self'), weighs: true };
  return [
    rows.includes('memory')
      ? { ...weighed, count: memoryBattles ?? weighed.count }
      : series(own, GAMES.self, 'self'),
    series(['legend', 'gunhand'], GAMES.legend, 'legend'),
    series(['legend', 'legend'], GAMES.self, 'self'),
    ...shippedScenarios().map(({ id }) => ({
      ...series(['gunhand', 'greenhorn'], GAMES.eachScenario, 'scenarios'),
      scenarioId: id,
    })),
    ...shippedScenarios().map((scenario) => ({
      ...series(own, GAMES.balance, 'balance'),
      scenarioId: scenario.id,
      keepsEdges: !hasAttackers(scenario),
    })),
    series(['gunhand', 'greenhorn'], GAMES.gunhand, 'gunhand'),
    series(['greenhorn', 'greenhorn'], GAMES.self, 'self'),
  ].filter((one) => one.rows.some((row) => rows.includes(row)));
}

function tasksOf(series: Series, seeds: string): Task[] {
  const seed = [seeds, ...series.skills, series.scenarioId ?? 'gunfight'].join('-');
  const count = series.weighs ? series.count : ROUND;
  return Array.from({ length: series.count / count }, (_, at) => ({
    ...series,
    seed,
    first: at * count,
    count,
  }));
}

function merged([whole, ...rest]: Played[]): Played {
  for (const { tally, legendMs, refusals } of rest) {
    addTally(whole.tally, tally);
    whole.legendMs.push(...legendMs);
    whole.refusals.push(...refusals);
  }
  return whole;
}

/** On every core, from a bundle, as the app's own workers are. */
async function playAll(allSeries: Series[], seeds: string): Promise<(Series & Played)[]> {
  if (allSeries.length === 0) return [];
  const folder = await mkdtemp(join(tmpdir(), 'sidewinder-bench-'));
  const script = await bundleForNode('test/bench/computer-games.ts', folder);
  setFlagsFromString('--expose-gc');
  const workers = Array.from({ length: availableParallelism() }, () => new Worker(script, { execArgv: [] }));
  const parts = allSeries.map((): Played[] => []);
  const queue = allSeries.flatMap((series, at) => tasksOf(series, seeds).map((task) => ({ task, at })));
  try {
    await Promise.all(
      workers.map(async (worker) => {
        for (let next = queue.shift(); next; next = queue.shift()) {
          worker.postMessage(next.task);
          const [played] = await once(worker, 'message');
          parts[next.at].push(played);
        }
      }),
    );
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
    await rm(folder, { recursive: true });
  }
  return allSeries.map((series, at) => ({ ...series, ...merged(parts[at]) }));
}

function percentOf(name: string, count: number, outOf: number, what: string) {
  const { share, low, high } = shareOf(count, outOf);
  const interval: [number, number] = [100 * low, 100 * high];
  return { name, unit: '%', value: 100 * share, interval, sample: `${outOf} ${what}` };
}

function winShare(name: string, tallies: BattleTally[], least?: number): Rate {
  const decided = sumOf(tallies, ({ games, draws }) => games - draws);
  const rate = percentOf(
    name,
    sumOf(tallies, ({ wins }) => wins[0]),
    decided,
    'decided games',
  );
  return least === undefined ? rate : { ...rate, aim: `at least ${least}%`, met: rate.value >= least };
}

function selfRates({ skills: [skill], tally }: Series & Played): Rate[] {
  const wins = winShare(`${skill} against itself`, [tally]);
  const stalls = percentOf(`${skill} against itself, stalled`, tally.stalls, tally.games, 'games');
  return [
    { ...wins, aim: '50% within the interval', met: wins.interval[0] <= 50 && wins.interval[1] >= 50 },
    { ...stalls, aim: 'under 2%', met: stalls.value < 2 },
  ];
}

/** Where both sides have the same task, only the table can favour one. */
function balanceRate({ scenarioId, keepsEdges, tally }: Series & Played): Rate {
  const decided = tally.games - tally.draws;
  const rate = keepsEdges
    ? winShare(`${scenarioId}, won from the west edge`, [tally])
    : percentOf(`${scenarioId}, won by the attackers`, tally.attackerWins, decided, 'decided games');
  return { ...rate, aim: '40 to 60%', met: rate.value >= 40 && rate.value <= 60 };
}

function decisionRate(samples: number[]): Rate {
  const spread = 1.96 * Math.sqrt((0.95 * 0.05) / samples.length);
  const at = (share: number) => percentile(samples, Math.min(1, share));
  return {
    name: 'A legend decision, 95th percentile',
    unit: 'ms',
    value: at(0.95),
    interval: [at(0.95 - spread), at(0.95 + spread)],
    sample: `${samples.length} decisions, the slowest ${at(1).toFixed(0)} ms`,
    aim: 'under 1000 ms',
    met: at(0.95) < 1000,
  };
}

function refusalRate(played: Played[]): Rate {
  const [games, refusals] = [
    sumOf(played, ({ tally }) => tally.games),
    played.flatMap((one) => one.refusals),
  ];
  for (const refusal of refusals.slice(0, 10)) console.error(`Refused in ${refusal}`);
  return {
    name: 'Refused commands',
    unit: 'commands',
    value: refusals.length,
    sample: `${games} battles`,
    aim: `none in ${AIMED.refusalBattles} battles`,
    met: refusals.length === 0 && games < AIMED.refusalBattles ? undefined : refusals.length === 0,
  };
}

function memoryRate({ heapBytes, tally }: Played): Rate {
  const megabytes = heapBytes.map((bytes) => (bytes / 1e6).toFixed(1));
  const value = heapBytes.at(-1) / heapBytes[Math.min(1, heapBytes.length - 1)];
  return {
    name: 'Memory at the end, to that a fifth of the way',
    unit: 'times',
    value,
    sample: `${tally.games} battles; by tenths, ${megabytes.join(', ')} MB`,
    aim: `at most 1.1 over ${AIMED.memoryBattles} battles`,
    // In a shorter run the caches are still filling.
    met: tally.games >= AIMED.memoryBattles ? value <= 1.1 : undefined,
  };
}

/** The built command, from its start to its exit, with nothing else running. */
function speedRates({ seeds, scale }: ComputerOptions): Rate[] {
  const games = scaled(AIMED.forecastBattles, scale);
  const [two, one] = [2, 1].map((jobs) => {
    const options = `--json --games ${games} --jobs ${jobs} --seed`.split(' ');
    const began = performance.now();
    const counts = execFileSync(process.execPath, [
      'out/main/cli.js',
      'simulate',
      'skedaddle',
      ...options,
      `${seeds}-speed`,
    ]);
    return { counts: String(counts), seconds: (performance.now() - began) / 1000 };
  });
  if (one.counts !== two.counts) throw new Error('One thread and two gave different counts.');
  const [sample, gain] = [`${games} battles`, one.seconds / two.seconds];
  const isWhole = games === AIMED.forecastBattles;
  return [
    {
      ...{ name: 'The command line on two threads', unit: 's', value: two.seconds, sample },
      aim: `${AIMED.forecastBattles} in 30 s`,
      met: isWhole ? two.seconds <= 30 : undefined,
    },
    {
      ...{ name: 'Two threads, to one', unit: 'times as fast', value: gain, sample },
      aim: `at least 1.7 over ${AIMED.forecastBattles} battles`,
      met: isWhole ? gain >= 1.7 : undefined,
    },
  ];
}

export async function computer(options: ComputerOptions): Promise<Rate[]> {
  const played = await playAll(seriesFor(options), options.seeds);
  const inWindow = options.rows.includes('forecast') ? [await forecastInWindow(options.seeds)] : [];
  const rates: Record<Row, (own: (Series & Played)[]) => Rate[]> = {
    gunhand: ([{ tally }]) => [winShare('gunhand against greenhorn', [tally], 65)],
    scenarios: (own) => [
      winShare(
        'gunhand against greenhorn, across the scenarios',
        own.map(({ tally }) => tally),
        75,
      ),
      ...own.map(({ scenarioId, tally }) => winShare(`  in ${scenarioId}`, [tally])),
    ],
    balance: (own) => own.map(balanceRate),
    legend: ([{ tally, legendMs }]) => [
      winShare('legend against gunhand', [tally], 57),
      decisionRate(legendMs),
    ],
    self: (own) => own.flatMap(selfRates),
    memory: ([own]) => [memoryRate(own)],
    speed: () => speedRates(options),
    forecast: () => inWindow,
  };
  return [
    ...options.rows.flatMap((row) => rates[row](played.filter(({ rows }) => rows.includes(row)))),
    ...(played.length > 0 ? [refusalRate(played)] : []),
  ];
}
