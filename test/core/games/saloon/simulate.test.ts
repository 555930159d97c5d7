import { afterEach, expect, test, vi } from 'vitest';
import { pawnAndPint } from '../../../../src-core/games/saloon/pawn-and-pint/game';
import { saloonGames } from '../../../../src-core/games/saloon/catalogue';
import { simulate } from '../../../../src-core/games/saloon/simulate';
import { simulateCommand } from '../../../../src-main/commands/simulate';

afterEach(() => vi.restoreAllMocks());

function run(line: string, { isTTY = false } = {}) {
  const [out, progress] = [[], []];
  vi.spyOn(console, 'log').mockImplementation((text) => out.push(text));
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({
    isTTY,
    write: (text) => progress.push(text),
    cursorTo: () => {},
    clearLine: () => progress.push('(wiped)'),
  });
  simulateCommand().exitOverride().parse(line.split(' '), { from: 'user' });
  return { out: out.join('\n'), progress };
}

test.each(saloonGames.map(({ id }) => id))(
  'every game of %s is counted once, the same for the same seed',
  (id) => {
    const { out } = run(`${id} --games 5 --seed a --json`);
    const { games, wins, draws, losses } = JSON.parse(out);
    expect([games, wins.reduce((sum, count) => sum + count, draws + losses)]).toEqual([5, 5]);
    expect(run(`${id} --games 5 --seed a --json`).out).toBe(out);
  },
);

test('--players sets the seats, and another seed plays other games', () => {
  const wins = (seed) =>
    JSON.parse(run(`pawn-and-pint --games 40 --players 8 --seed ${seed} --json`).out).wins;
  expect(wins('a')).toHaveLength(8);
  expect(wins('b')).not.toEqual(wins('a'));
});

test('the plain report has the same counts as the JSON', () => {
  const { wins, draws } = JSON.parse(run('pawn-and-pint --games 100 --json').out);
  const share = (count) => `${count} (${count}%)`;
  expect(run('pawn-and-pint --games 100').out).toBe(
    `games: 100\nwins:\n  Seat 1: ${share(wins[0])}\n  Seat 2: ${share(wins[1])}\ndraws: ${share(draws)}`,
  );
});

test('progress shows only on a terminal, and is wiped at the end', () => {
  expect(run('pawn-and-pint --games 20').progress).toEqual([]);
  const { progress } = run('pawn-and-pint --games 20', { isTTY: true });
  expect([progress[0], progress.at(-1)]).toEqual(['Played 1 of 20', '(wiped)']);
});

test.each([
  ['poker', 'Allowed choices are pawn-and-pint'],
  ['pawn-and-pint --games 0', 'from 1 to 10000000'],
  ['pawn-and-pint --games 2.5', 'from 1 to 10000000'],
  ['pawn-and-pint --games 10000001', 'from 1 to 10000000'],
  ['pawn-and-pint --players two', 'Give a whole number.'],
  ['pawn-and-pint --players 0', 'takes 2 to 8 players'],
  ['pawn-and-pint --players 9', 'takes 2 to 8 players'],
])('simulate %s is refused', (line, reason) => {
  expect(() => run(line)).toThrow(reason);
});

test('a computer that is stuck or refused is reported with its seed', () => {
  const playing = (command) => () =>
    simulate({ ...pawnAndPint, computerCommand: () => command }, { games: 1, seed: 's', players: 2 });
  expect(playing(null)).toThrow('The game with seed s:1 did not end.');
  expect(playing({ type: 'shoot', target: 0 })).toThrow('With seed s:1, the computer was refused');
});
