import type { GameState } from '../../engine/game';
import { Run } from '../../engine/run';
import type { SaloonGame } from './saloon-game';

/** Far beyond any real game, so reaching it means that the computer is stuck. */
const MOST_STEPS = 100_000;

/** Plays computer against computer to the end, and yields the run at its start and after each step. */
export function* computerRun<State extends GameState, Command>(
  game: SaloonGame<State, Command>,
  seed: string,
  players: number,
): Generator<Run<State, Command>> {
  const run = new Run(game, game.computerGame(seed, players));
  yield run;
  for (let steps = 0; game.outcome(run.state) === null; steps++) {
    const command = game.computerCommand(run.state);
    if (command === null || steps === MOST_STEPS) throw new Error(`The game with seed ${seed} did not end.`);
    const result = run.play(command);
    if (result.outcome === 'refused')
      throw new Error(`With seed ${seed}, the computer was refused: ${result.reason}`);
    yield run;
  }
}

export interface Tally {
  games: number;
  /** By contender, in starting order. */
  wins: number[];
  draws: number;
  /** Only a solo game has any. */
  losses: number;
}

export interface Simulation {
  games: number;
  seed: string;
  players: number;
}

export function simulate<State extends GameState, Command>(
  game: SaloonGame<State, Command>,
  { games, seed, players }: Simulation,
  onprogress?: (played: number) => void,
): Tally {
  const wins = game.contenders(game.computerGame(seed, players)).map(() => 0);
  const tally = { games, wins, draws: 0, losses: 0 };
  for (let played = 1; played <= games; played++) {
    for (const { state } of computerRun(game, `${seed}:${played}`, players)) {
      const outcome = game.outcome(state);
      if (outcome === 'draw') tally.draws++;
      else if (outcome === 'lost') tally.losses++;
      else if (outcome !== null) wins[outcome] = (wins[outcome] ?? 0) + 1;
    }
    onprogress?.(played);
  }
  return tally;
}
