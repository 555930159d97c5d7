import { campaignGame } from '../campaign/game';
import type { Game, GameState } from '../engine/game';
import { saloonGames } from '../games/saloon/catalogue';
import { skedaddle } from '../games/skedaddle/game';

/** A game whose state can be checked and summarized, but whose commands are not known here. */
export type AnyGame = Game<GameState, never>;

/** Every game that can be saved. */
export const games: readonly AnyGame[] = [skedaddle, campaignGame, ...saloonGames];
