import type { Battle } from './battle-state';
import { findPlayer, seatsOf } from './players';
import type { Skill } from './skills';

/** Nothing for a person's seat. */
export function skillOfSeat(battle: Battle, seatId: string): Skill | undefined {
  return (findPlayer(battle, seatId) ?? battle.sides.find(({ id }) => id === seatId))?.computer;
}

export function hasComputer(battle: Battle): boolean {
  return seatsOf(battle).some(({ id }) => skillOfSeat(battle, id));
}
