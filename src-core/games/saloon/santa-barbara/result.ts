import { rulesOf } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { type Gang, gangName, type GangMatch } from './state';

export function leader({ kills }: GangMatch): Gang | 'draw' {
  if (kills[0] === kills[1]) return 'draw';
  return kills[0] > kills[1] ? 0 : 1;
}

export function isWon({ kills, killsToWin }: GangMatch): boolean {
  return killsToWin !== null && Math.max(...kills) >= killsToWin;
}

export function resultWords(match: GangMatch): string {
  const winner = leader(match);
  const score = `${Math.max(...match.kills)}–${Math.min(...match.kills)}`;
  return winner === 'draw' ? `A draw, ${score}` : `The ${gangName(rulesOf(match), winner)} win ${score}`;
}

export function finish(match: GangMatch, referee: Referee): void {
  match.over = true;
  for (const fighter of match.fighters) fighter.order = null;
  referee.tell(`${resultWords(match)}.`, { kind: 'result' });
}
