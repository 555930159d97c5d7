import { areAllied } from '../state/alliances';
import type { Battle, Side } from '../state/battle-state';

/** One of the equal stretches of an edge, counted from its west or north end. */
export interface EdgeShare {
  index: number;
  of: number;
}

export const WHOLE_EDGE: EdgeShare = { index: 0, of: 1 };

/** House rule: sides with the same home edge split it evenly, as do allies who raid together. */
export function edgeShareOf(battle: Battle, side: Side): EdgeShare {
  const { kind } = battle.deployment;
  const sharers = battle.sides.filter(
    ({ id, edge }) =>
      edge === side.edge && (kind === 'edges' || (kind === 'raiders' && areAllied(battle, id, side.id))),
  );
  return sharers.length < 2
    ? WHOLE_EDGE
    : { index: sharers.findIndex(({ id }) => id === side.id), of: sharers.length };
}

/** "the west edge", or where two sides share it, "the east half of the north edge". */
export function homeEdgeWords(battle: Battle, side: Side): string {
  const { index, of } = edgeShareOf(battle, side);
  const halves = side.edge === 'north' || side.edge === 'south' ? ['west', 'east'] : ['north', 'south'];
  return `${of === 2 ? `the ${halves[index]} half of ` : ''}the ${side.edge} edge`;
}
