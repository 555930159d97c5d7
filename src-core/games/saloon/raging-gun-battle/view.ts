import { shown, WATCHER } from '../../../engine/seats';
import { type GunBattle, playerAt, type Table } from './state';

export interface SeatView extends Table {
  handSizes: number[];
}

export function hasTactics(table: Table, seat: number): boolean {
  const { abilities, hitPoints } = playerAt(table, seat);
  return hitPoints > 0 && abilities.includes('tactics');
}

/** All that one seat may know. Hands that it cannot see are empty, and the piles and the dice are left out. */
export function seatView(state: GunBattle, seat: number | typeof WATCHER): SeatView {
  const { players, attack } = state;
  const seesAll = seat !== WATCHER && hasTactics(state, seat);
  return {
    ...shown(state, 'rules', 'stage'),
    turn: shown(state.turn, 'number', 'seat', 'used', 'warned', 'hidden'),
    players: players.map((player, at) => ({
      ...shown(player, 'name', 'computer', 'archetype', 'abilities', 'hitPoints', 'gun', 'ammo'),
      hand: seesAll || at === seat ? player.hand : [],
    })),
    handSizes: players.map(({ hand }) => hand.length),
    attack: attack && {
      ...shown(
        attack,
        'attacker',
        'target',
        'toHit',
        'toDamage',
        'played',
        'hitFace',
        'damageFace',
        'result',
      ),
      // It may be a card that is still in the hand.
      source: 'free',
    },
  };
}
