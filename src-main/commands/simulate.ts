import { Argument, Command, InvalidArgumentError } from 'commander';
import { saloonGames } from '../../src-core/games/saloon/catalogue';
import { simulate } from '../../src-core/games/saloon/simulate';
import { progressLine, shareText, type SimulateOptions } from './simulation';

const MOST_GAMES = 10_000_000;
const MOST_JOBS = 256;
const BATTLE = 'skedaddle';
const BATTLE_OPTIONS = ['roster', 'scenario', 'skill', 'jobs'] as const;

function countUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

function playerCount(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number.');
}

function simulateSaloon(gameId: string, { games, seed, json, ...options }: SimulateOptions): void {
  const game = saloonGames.find(({ id }) => id === gameId);
  if (!game) return;
  const misplaced = BATTLE_OPTIONS.find((name) => options[name] !== undefined);
  if (misplaced) throw new Error(`--${misplaced} is only for “simulate ${BATTLE}”.`);
  const { least, most, usual } = game.players;
  const players = options.players ?? usual;
  if (players < least || players > most) {
    throw new Error(
      `${game.name} takes ${least === most ? `only ${least} player` : `${least} to ${most} players`}.`,
    );
  }
  const tally = simulate(game, { games, seed, players }, progressLine(games));
  if (json) return console.log(JSON.stringify({ game: gameId, seed, players, ...tally }, null, 2));
  const share = (count: number): string => shareText(count, games);
  const names = game.contenders(game.computerGame(seed, players));
  console.log(`games: ${games}\nwins:`);
  tally.wins.forEach((count, index) => console.log(`  ${names[index]}: ${share(count)}`));
  console.log(`draws: ${share(tally.draws)}`);
  if (most === 1) console.log(`losses: ${share(tally.losses)}`);
}

/** `workerScript` is the built `battle-worker.ts`. */
export function simulateCommand(workerScript: string): Command {
  const simulateBattles = async (options: SimulateOptions): Promise<void> =>
    (await import('./simulate-battles')).simulateBattles(options, workerScript);
  return new Command('simulate')
    .description('play battles or a saloon game, computer against computer, and count the wins')
    .addArgument(new Argument('<game>', 'which game').choices([...saloonGames.map(({ id }) => id), BATTLE]))
    .option('--games <count>', 'how many games to play', countUpTo(MOST_GAMES), 1000)
    .option('--seed <text>', 'the same seed gives the same games', '1')
    .option('--players <count>', 'how many seats to fill (default: the game’s usual number)', playerCount)
    .option('--json', 'print the counts as JSON')
    .optionsGroup(`For ${BATTLE}:`)
    .option(
      '--roster <file>',
      'a side’s posse: give it twice (default: both get the same drawn posse)',
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .option('--scenario <id>', 'a shipped scenario, such as bank-job (default: a plain gunfight)')
    .option(
      '--skill <skills>',
      'greenhorn, gunhand or legend, or one a side: legend,greenhorn (default: gunhand)',
    )
    .option(
      '--jobs <count>',
      'how many threads to play on (default: one for each core)',
      countUpTo(MOST_JOBS),
    )
    .action((game: string, options: SimulateOptions) =>
      game === BATTLE ? simulateBattles(options) : simulateSaloon(game, options),
    );
}
