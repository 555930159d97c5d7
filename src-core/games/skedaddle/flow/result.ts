import type { Referee } from '../../../engine/game';
import type { Battle, Side } from '../state/battle-state';
import { hasFighters, sideOf } from '../state/pieces';
import { leaderId, scoresOf } from '../scenario/score';
import { tell } from '../events/tell';

export function sidesInTheFight(battle: Battle): Side[] {
  return battle.sides.filter((side) => hasFighters(battle, side.id));
}

/** A side that has driven off all the others wins outright, unless one of theirs got away. */
function goesToPoints(battle: Battle): boolean {
  if (!battle.scenario) return false;
  const [last, rival] = sidesInTheFight(battle);
  if (rival) return battle.scenario.isOver;
  return !last || battle.figures.some(({ status, sideId }) => status === 'away' && sideId !== last.id);
}

/** "Won by Lawmen", with ", 7 to 4" where points decided it. */
export function resultText(battle: Battle): string | null {
  if (!battle.result) return null;
  const { winnerSideId, called } = battle.result;
  const verdict = winnerSideId === null ? 'A draw' : `Won by ${sideOf(battle, winnerSideId).name}`;
  if (called || !goesToPoints(battle)) return verdict;
  const totals = scoresOf(battle).map(({ total }) => total);
  return `${verdict}, ${totals.sort((first, second) => second - first).join(' to ')}`;
}

function announce(battle: Battle, referee: Referee): void {
  referee.record({ type: 'milestone', text: resultText(battle) ?? 'The gunfight goes on' });
}

/** Null is a draw, and undefined a fight that goes on. */
function winnerOf(battle: Battle): string | null | undefined {
  if (goesToPoints(battle)) return leaderId(battle);
  const sides = sidesInTheFight(battle);
  return sides.length > 1 ? undefined : (sides[0]?.id ?? null);
}

/** Follows the figures and the score, so reviving one by hand reopens the battle. */
export function settleResult(battle: Battle, referee: Referee): void {
  if (battle.result?.called) return;
  const winnerSideId = winnerOf(battle);
  if (winnerSideId === battle.result?.winnerSideId) return;
  battle.result = winnerSideId === undefined ? null : { winnerSideId, called: false };
  announce(battle, referee);
}

export function callResult(battle: Battle, referee: Referee, winnerSideId: string | null): void {
  battle.result = { winnerSideId, called: true };
  tell(referee, { kind: 'result-called' });
  announce(battle, referee);
}

export function playOn(battle: Battle, referee: Referee): void {
  if (!battle.result) referee.refuse('The gunfight is not over.');
  if (sidesInTheFight(battle).length < 2) referee.refuse('Fewer than two sides are left to fight.');
  battle.result = null;
  if (battle.scenario) battle.scenario.isOver = false;
  announce(battle, referee);
}
