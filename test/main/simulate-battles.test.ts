import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { rosterWorkbook } from '../../src-core/formats/roster/csv';
import { readRoster } from '../../src-core/formats/roster/read-roster';
import { simulateCommand } from '../../src-main/commands/simulate';
import { houseRules } from '../core/games/skedaddle/scene';
import { bundleForNode } from './bundle-for-node';
import { tempFolder } from './temp-folder';

afterEach(() => vi.restoreAllMocks());

const MOB = `name,type,weapons\n${'Gus,Thug,Sixgun\n'.repeat(5)}`;
const FILES = { 'mob.csv': MOB, 'lone.txt': 'Thug', 'empty.csv': 'name,type\n', 'empty.json': '[]' };

async function run(line: string, { files = FILES, script = 'no script' } = {}) {
  const [folder, out] = [tempFolder(), []];
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  vi.spyOn(console, 'log').mockImplementation((text) => out.push(text));
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const words = line.split(' ').map((word) => (word.includes('.') ? join(folder, word) : word));
  const command = simulateCommand(script)
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  await command.parseAsync(words, { from: 'user' });
  return out.join('\n');
}

test('wins follow the order of the rosters, in any format', async () => {
  const files = {
    ...FILES,
    'mob.xlsx': await rosterWorkbook(readRoster('mob.csv', MOB, houseRules), houseRules),
  };
  const options = 'skedaddle --games 2 --jobs 1 --skill greenhorn';
  expect(JSON.parse(await run(`${options} --roster mob.xlsx --roster lone.txt --json`, { files }))).toEqual({
    ...{ game: 'skedaddle', seed: '1', players: 2, games: 2, wins: [2, 0], draws: 0, losses: 0 },
    ...{ stalls: 0, turnLimit: 30, skills: ['greenhorn', 'greenhorn'], scenario: null, attackerWins: null },
  });
  expect((await run(`${options} --roster lone.txt --roster mob.csv`)).toLowerCase().split('\n')).toEqual([
    'games: 2',
    'wins:',
    '  lone, greenhorn: 0 (0%)',
    '  mob, greenhorn: 2 (100%)',
    'draws: 0 (0%)',
    '  stalled at the limit of 30 turns: 0 (0%)',
  ]);
});

test('the counts are the same on any number of threads', async () => {
  const script = await bundleForNode('src-main/commands/battle-worker.ts', tempFolder());
  const counts = (jobs) =>
    run(`skedaddle --games 5 --scenario border-run --skill greenhorn --json --jobs ${jobs}`, { script });
  const alone = await counts(1);
  const { wins, draws } = JSON.parse(alone);
  expect(wins[0] + wins[1] + draws).toBe(5);
  expect(await counts(2)).toBe(alone);
});

test('a thread that cannot start ends the command with its error', async () => {
  await expect(run('skedaddle --jobs 2', { script: join(tempFolder(), 'gone.js') })).rejects.toThrow(
    'gone.js',
  );
});

test.each([
  ['skedaddle --roster mob.csv', 'Give --roster twice'],
  ['skedaddle --roster mob.csv --roster mob.csv --roster mob.csv', 'Give --roster twice'],
  ['skedaddle --roster mob.csv --roster gone.csv', 'gone.csv cannot be read'],
  ['skedaddle --roster mob.csv --roster empty.csv', 'empty.csv'],
  ['skedaddle --roster empty.json --roster mob.csv', 'empty.json'],
  ['skedaddle --skill legend,legend,legend', 'one for each of the two'],
  ['skedaddle --skill legend,ace', 'The skills are greenhorn, gunhand and legend.'],
  ['skedaddle --skill legend,', 'is not a skill'],
  ['skedaddle --scenario high-noon', 'The scenarios are bank-job'],
  ['skedaddle --jobs 0', 'from 1 to 256'],
  ['skedaddle --jobs 257', 'from 1 to 256'],
  ['skedaddle --players 3', 'takes only 2 players'],
  ['pawn-and-pint --roster mob.csv', '--roster is only for'],
  ['pawn-and-pint --scenario bank-job', '--scenario is only for'],
  ['pawn-and-pint --skill legend', '--skill is only for'],
  ['pawn-and-pint --jobs 2', '--jobs is only for'],
])('simulate %s is refused', async (line, reason) => {
  await expect(run(line)).rejects.toThrow(reason);
});
