import type { GameState } from '../../engine/game';
import { step } from '../../engine/step';
import type { SaloonGame } from './saloon-game';

/** Far beyond any real game, so reaching it means that the computer is stuck. */
const MOST_STEPS = 100_000;

/** Plays computer against computer to the end, and yields every state on the way, the first included. */
export function* computerPlay<State extends GameState, Command>(
  game: SaloonGame<State, Command>,
  seed: string,
  players: number,
): Generator<State> {
  let state = game.computerGame(seed, players);
  yield state;
  for (let steps = 0; game.outcome(state) === null; steps++) {
    const command = game.computerCommand(state);
    if (command === null || steps === MOST_STEPS) throw new Error(`The game with seed ${seed} did not end.`);
    const result = step(game, state, command, { rollTheRest: true });
    if (result.outcome === 'refused')
      throw new Error(`With seed ${seed}, the computer was refused: ${result.reason}`);
    if (result.outcome === 'done') yield (state = result.state);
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
    for (const state of computerPlay(game, `${seed}:${played}`, players)) {
      const outcome = game.outcome(state);
      if (outcome === 'draw') tally.draws++;
      else if (outcome === 'lost') tally.losses++;
      else if (outcome !== null) wins[outcome] = (wins[outcome] ?? 0) + 1;
    }
    onprogress?.(played);
  }
  return tally;
}
