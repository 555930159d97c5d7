import type { Timeline } from '../../../engine/history';
import { deciderOf, type GunBattle, livingSeats, playerAt, type Table, winnerOf } from './state';

/** One person among computers and the dead has nobody to keep a hand from. A last shot may yet be undone, so it uncovers nothing. */
export function onlyPerson(table: Table): number | null {
  const seats = winnerOf(table) === null ? livingSeats(table) : [...table.players.keys()];
  const [first = null, second] = seats.filter((seat) => !playerAt(table, seat).computer);
  return second === undefined ? first : null;
}

/** A lifted cover stays up while that person is asked, or waits in their own turn for the computer's answer. */
function keepsTheLaptop(table: Table, seat: number): boolean {
  if (winnerOf(table) !== null || table.stage.kind === 'abilities') return false;
  const decider = deciderOf(table);
  return decider === seat || (table.turn.seat === seat && playerAt(table, decider).computer);
}

/** Whether a hand on show may stay so as the game moves on. Undo and redo always cover it: anyone may have pressed them. */
export function staysLifted(seat: number, before: Timeline<GunBattle>, after: Timeline<GunBattle>): boolean {
  if (before === after) return true;
  return before.entries !== after.entries && keepsTheLaptop(after.state, seat);
}
