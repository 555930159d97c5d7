import type { Referee } from '../../../engine/game';
import type { Battle, Side } from '../state/battle-state';
import { hasFighters, sideOf } from '../state/pieces';
import { allianceTotals, leaderId } from '../scenario/score';
import { tell } from '../events/tell';
import { allianceOf, alliancesOf, areAllied } from '../state/alliances';
import { undrafted } from '../../../engine/drafts';
import { namesOf } from '../events/parts';

/** The first side of each alliance that has anybody left. Allies win together, even one that was wiped out: a house rule. */
export function alliancesInTheFight(battle: Battle): Side[] {
  return alliancesOf(undrafted(battle.sides))
    .filter((allies) => allies.some(({ id }) => hasFighters(battle, id)))
    .map(([first]) => first)
    .filter((side) => side !== undefined);
}

/** A side that has driven off all the others wins outright, unless one of theirs got away. */
function goesToPoints(battle: Battle): boolean {
  if (!battle.scenario) return false;
  const [last, rival] = alliancesInTheFight(battle);
  if (rival) return battle.scenario.isOver;
  return (
    !last ||
    battle.figures.some(({ status, sideId }) => status === 'away' && !areAllied(battle, sideId, last.id))
  );
}

/** "Won by Lawmen", with ", 7 to 4" where points decided it. */
export function resultText(battle: Battle): string | null {
  if (!battle.result) return null;
  const { winnerSideId, called } = battle.result;
  const winners = winnerSideId === null ? [] : allianceOf(battle, sideOf(battle, winnerSideId).id);
  const verdict = winners.length === 0 ? 'A draw' : `Won by ${namesOf(winners)}`;
  if (called || !goesToPoints(battle)) return verdict;
  const totals = allianceTotals(battle).map(({ total }) => total);
  return `${verdict}, ${totals.sort((first, second) => second - first).join(' to ')}`;
}

function announce(battle: Battle, referee: Referee): void {
  referee.record({ type: 'milestone', text: resultText(battle) ?? 'The gunfight goes on' });
}

/** Null is a draw, and undefined a fight that goes on. */
function winnerOf(battle: Battle): string | null | undefined {
  if (goesToPoints(battle)) return leaderId(battle);
  const sides = alliancesInTheFight(battle);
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
  if (alliancesInTheFight(battle).length < 2) referee.refuse('Fewer than two sides are left to fight.');
  battle.result = null;
  if (battle.scenario) battle.scenario.isOver = false;
  announce(battle, referee);
}
