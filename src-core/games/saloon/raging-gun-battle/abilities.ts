import type { AbilityId } from './rules';
import { abilityOf, activePlayer, type Stage, type Table } from './state';

const USED_AT: Partial<Record<Stage['kind'], AbilityId>> = {
  aim: 'stealth',
  worsen: 'sharpshooter',
  'reroll-hit': 'lucky',
  'reroll-damage': 'lucky',
  'reroll-ammo': 'lucky',
};

/** Whether the player whose turn it is has this ability, and a use of it left. */
export function isReady(table: Table, id: AbilityId): boolean {
  const ability = abilityOf(table, activePlayer(table), id);
  if (!ability) return false;
  return table.turn.used.filter((used) => used === id).length < (id === 'lucky' ? ability.amount : 1);
}

export function abilityOnOffer(table: Table): AbilityId | null {
  const id = USED_AT[table.stage.kind];
  return id && isReady(table, id) ? id : null;
}
