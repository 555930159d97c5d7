import { Argument, Command, InvalidArgumentError } from 'commander';
import { percent } from '../../src-core/words';
import { saloonGames } from '../../src-core/games/saloon/catalogue';
import { simulate } from '../../src-core/games/saloon/simulate';

const MOST_GAMES = 10_000_000;
const PROGRESS_EVERY_MS = 100;

interface Options {
  games: number;
  seed: string;
  players?: number;
  json?: boolean;
}

function gameCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_GAMES) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_GAMES}.`);
}

function playerCount(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

/** One line on a terminal, rewritten as games are played and wiped after the last. */
function progressLine(games: number): (played: number) => void {
  let shownAt = -Infinity;
  return (played) => {
    if (!process.stderr.isTTY || (played < games && performance.now() - shownAt < PROGRESS_EVERY_MS)) return;
    shownAt = performance.now();
    process.stderr.cursorTo(0);
    if (played < games) process.stderr.write(`Played ${played} of ${games}`);
    else process.stderr.clearLine(0);
  };
}

function simulateGames(gameId: string, { games, seed, json, ...options }: Options): void {
  const game = saloonGames.find(({ id }) => id === gameId);
  if (!game) return;
  const { least, most, usual } = game.players;
  const players = options.players ?? usual;
  if (players < least || players > most) {
    throw new Error(
      `${game.name} takes ${least === most ? `only ${least} player` : `${least} to ${most} players`}.`,
    );
  }
  const tally = simulate(game, { games, seed, players }, progressLine(games));
  if (json) return console.log(JSON.stringify({ game: gameId, seed, players, ...tally }, null, 2));
  const share = (count: number): string => `${count} (${percent(count / games)})`;
  const names = game.contenders(game.computerGame(seed, players));
  console.log(`games: ${games}\nwins:`);
  tally.wins.forEach((count, index) => console.log(`  ${names[index]}: ${share(count)}`));
  console.log(`draws: ${share(tally.draws)}`);
  if (most === 1) console.log(`losses: ${share(tally.losses)}`);
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('play a saloon game, computer against computer, and count the wins')
    .addArgument(new Argument('<game>', 'which game').choices(saloonGames.map(({ id }) => id)))
    .option('--games <count>', 'how many games to play', gameCount, 1000)
    .option('--seed <text>', 'the same seed gives the same games', '1')
    .option('--players <count>', 'how many seats to fill (default: the game’s usual number)', playerCount)
    .option('--json', 'print the counts as JSON')
    .action(simulateGames);
}
