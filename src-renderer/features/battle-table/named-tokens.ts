import { distanceBetween } from '../../../src-core/geometry/point';
import type { Scene } from './scene';
import { standsFor } from './tokens';

const NEAR_INCHES = 8;
const MOST_NEIGHBOURS = 4;

/** Those who matter now, and so keep their names in a crowd: acting, picked, pointed at, targets and near the action. */
export function namedTokenIds({ tokens, marks, live }: Scene): Set<string> {
  const pieceIds = [
    ...[marks.activeId, marks.selectedId, live.hoverId, live.drag?.pieceId, live.drag?.ontoId],
    // While a shot is aimed, the other targets wear their odds instead.
    ...(live.aim?.reading.caughtIds ?? (marks.prospects ? [] : marks.litIds)),
    ...marks.links.map(({ toId }) => toId),
  ].filter((id) => typeof id === 'string');
  const named = tokens.filter((token) => pieceIds.some((id) => standsFor(token, id)));
  const action =
    (live.drag ?? live.aim)?.to ?? tokens.find((token) => standsFor(token, marks.activeId))?.base.centre;
  const neighbours = tokens
    .filter((token) => token.figure && !named.includes(token))
    .map(({ id, base }) => ({ id, inches: action ? distanceBetween(action, base.centre) : Infinity }))
    .filter(({ inches }) => inches <= NEAR_INCHES)
    .sort((first, second) => first.inches - second.inches)
    .slice(0, MOST_NEIGHBOURS);
  return new Set([...named, ...neighbours].map(({ id }) => id));
}
