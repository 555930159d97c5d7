import wreckData from '../../rules-data/skedaddle/wreck.json' with { type: 'json' };
import { clamp } from '../numbers';
import { parseFile } from '../reading/parse-file';
import { structureSchema, type TerrainPiece } from './terrain';

/** A building that has taken `taken` of its `points`: standing, or a wreck. With no points it cannot be harmed. */
export function withDamage({ damage, ...piece }: TerrainPiece, points: number, taken: number): TerrainPiece {
  const standing = { ...piece, ...damage?.stood };
  if (points === 0) return standing;
  if (taken < points) return { ...standing, damage: { points, taken: clamp(taken, 0, points) } };
  // A wreck keeps whatever the players have since said of it.
  const wreck = damage?.stood ? {} : parseFile('rules-data/skedaddle/wreck.json', structureSchema, wreckData);
  return { ...piece, ...wreck, damage: { points, taken: points, stood: structureSchema.parse(standing) } };
}

/** "1 of 4 damage", "wrecked", or nothing for a piece that cannot be harmed. */
export function damageText({ damage }: TerrainPiece): string {
  if (!damage) return '';
  return damage.taken >= damage.points ? 'wrecked' : `${damage.taken} of ${damage.points} damage`;
}
