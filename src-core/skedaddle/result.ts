import type { Referee } from '../engine/game';
import type { Battle, Side } from './battle-state';
import { isLost, posseOf, sideOf } from './pieces';

export function sidesInTheFight(battle: Battle): Side[] {
  return battle.sides.filter((side) => posseOf(battle, side.id).some((figure) => !isLost(figure)));
}

export function resultText(battle: Battle): string | null {
  if (!battle.result) return null;
  const { winnerSideId } = battle.result;
  return winnerSideId === null ? 'A draw' : `Won by ${sideOf(battle, winnerSideId).name}`;
}

function announce(battle: Battle, referee: Referee): void {
  referee.record({ type: 'milestone', text: resultText(battle) ?? 'The gunfight goes on' });
}

/** Follows the figures, so reviving one by hand reopens the battle. */
export function settleResult(battle: Battle, referee: Referee): void {
  if (battle.result?.called) return;
  const sides = sidesInTheFight(battle);
  const winnerSideId = sides.length > 1 ? undefined : (sides[0]?.id ?? null);
  if (winnerSideId === battle.result?.winnerSideId) return;
  battle.result = winnerSideId === undefined ? null : { winnerSideId, called: false };
  announce(battle, referee);
}

export function callResult(battle: Battle, referee: Referee, winnerSideId: string | null): void {
  battle.result = { winnerSideId, called: true };
  referee.tell('The players call the result.');
  announce(battle, referee);
}

export function playOn(battle: Battle, referee: Referee): void {
  if (!battle.result) referee.refuse('The gunfight is not over.');
  if (sidesInTheFight(battle).length < 2) referee.refuse('Fewer than two sides are left to fight.');
  battle.result = null;
  announce(battle, referee);
}
