import type { Timeline } from '../../../engine/history';
import { deciderOf, type GunBattle, playerAt, type Table, winnerOf } from './state';

export interface SeatView extends Table {
  handSizes: number[];
}

export function hasTactics(table: Table, seat: number): boolean {
  const { abilities, hitPoints } = playerAt(table, seat);
  return hitPoints > 0 && abilities.includes('tactics');
}

/** All that one seat may know. Hands that it cannot see are empty, and the piles and the dice are left out. */
export function seatView(state: GunBattle, seat: number): SeatView {
  const { rules, players, turn, stage, attack } = state;
  const seesAll = hasTactics(state, seat);
  return {
    rules,
    turn,
    stage,
    players: players.map((player, at) => (seesAll || at === seat ? player : { ...player, hand: [] })),
    handSizes: players.map(({ hand }) => hand.length),
    attack: attack && { ...attack, source: 'free' },
  };
}

/** One person among computers has nobody to keep a hand from. */
export function onlyPerson(table: Table): number | null {
  const [first = null, second] = table.players.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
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
