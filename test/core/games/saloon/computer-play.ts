import type { GameState } from '../../../../src-core/engine/game';
import type { SaloonGame } from '../../../../src-core/games/saloon/saloon-game';
import { computerRun } from '../../../../src-core/games/saloon/simulate';

/** Every state of a game of computer against computer, the first included. */
export function* computerPlay<State extends GameState, Command>(
  game: SaloonGame<State, Command>,
  seed: string,
  players: number,
): Generator<State> {
  for (const run of computerRun(game, seed, players)) yield run.snapshot();
}
