import { freeze } from 'immer';
import { isWrecked, type TerrainPiece } from '../../../table/terrain';

/** Enough for a scenario's table as its loot is taken and its buildings fall. */
const MOST_KEPT = 24;

const byContent = new Map<string, TerrainPiece[]>();
const withoutMarkers = new WeakMap<readonly TerrainPiece[], TerrainPiece[]>();

/** The same frozen array for equal terrain, so that what was worked out for one battle serves the next. */
export function sharedTerrain(terrain: TerrainPiece[]): TerrainPiece[] {
  const key = JSON.stringify(terrain);
  const shared = byContent.get(key) ?? freeze(JSON.parse(key) as TerrainPiece[], true);
  byContent.delete(key);
  byContent.set(key, shared);
  const [leastRecent] = byContent.keys();
  if (byContent.size > MOST_KEPT && leastRecent !== undefined) byContent.delete(leastRecent);
  return shared;
}

function isMereMarker({ kind, sight, cover, movement }: TerrainPiece): boolean {
  return kind === 'objective' && sight === 'clear' && cover === 'none' && movement === 'open';
}

/** Damage changes nothing until it makes a wreck. */
function asItStands(piece: TerrainPiece): TerrainPiece {
  return isWrecked(piece) ? piece : { ...piece, damage: undefined };
}

/** The terrain that bears on sight and movement. It stays the same array as loot comes and goes, so key caches on it. */
export function knownGround(terrain: readonly TerrainPiece[]): TerrainPiece[] {
  const ground =
    withoutMarkers.get(terrain) ??
    sharedTerrain(terrain.filter((piece) => !isMereMarker(piece)).map(asItStands));
  withoutMarkers.set(terrain, ground);
  return ground;
}
