import type { Point } from '../geometry/point';
import type { KnownTable, Movement, Sighting } from './sighting';

export interface Outcome {
  moved: Movement[];
  gone: string[];
  table: KnownTable;
}

/** A sighting with nobody to ask: each doubt gets its best guess about a piece that is not yet accounted for. */
export function takeBestGuesses(table: KnownTable, sighting: Sighting): Outcome {
  const places = new Map<string, Point | null>(sighting.moved.map(({ id, to }) => [id, to]));
  for (const { guesses } of sighting.doubts) {
    const best = guesses.find(({ id }) => !places.has(id));
    if (best) places.set(best.id, best.to);
  }
  for (const id of sighting.gone) if (!places.has(id)) places.set(id, null);
  const moved: Movement[] = [];
  const gone: string[] = [];
  const pieces = table.pieces.map((piece) => {
    const to = places.get(piece.id);
    if (to === undefined) return piece;
    if (to) moved.push({ id: piece.id, to });
    else if (!piece.isOutOfSight) gone.push(piece.id);
    return { ...piece, position: to ?? piece.position, isOutOfSight: !to };
  });
  return { moved, gone, table: { ...table, pieces } };
}
