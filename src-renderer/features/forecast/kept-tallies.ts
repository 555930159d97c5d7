import type { MatchUp } from '../../../src-core/games/skedaddle/computer/match-up';
import type { BattleTally } from '../../../src-core/games/skedaddle/computer/tally';

const MOST_KEPT = 12;

/** The latest forecasts, so that going back to a set-up costs nothing. */
const kept = new Map<string, BattleTally>();

export function keptTally(matchUp: MatchUp): BattleTally | undefined {
  return kept.get(JSON.stringify(matchUp));
}

export function keepTally(matchUp: MatchUp, tally: BattleTally): void {
  kept.set(JSON.stringify(matchUp), tally);
  for (const key of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(key);
}
