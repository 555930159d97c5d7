import { type MatchUp, playGame } from '../../../src-core/games/skedaddle/computer/match-up';
import type { BattleRecord } from '../../../src-core/games/skedaddle/computer/battle-record';

/** The match-up comes only when it changes. */
export interface GameJob {
  matchUp?: MatchUp;
  seed: string;
  game: number;
}

export interface GameAnswer {
  game: number;
  record: BattleRecord;
}

let held: MatchUp | undefined;

self.onmessage = ({ data: { matchUp, seed, game } }: MessageEvent<GameJob>): void => {
  // One pool's match-ups differ only in their posses, and what was learnt of the first one's rules and table is kept.
  if (matchUp) held = held ? { ...held, sides: matchUp.sides } : matchUp;
  if (held) self.postMessage({ game, record: playGame(held, seed, game) } satisfies GameAnswer);
};
