import { undrafted } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { distanceBetween } from '../../../geometry/point';
import type { TerrainPiece } from '../../../table/terrain';
import type { TableEdit } from '../by-hand/table-edits';
import { tell } from '../events/tell';
import type { Battle } from '../state/battle-state';
import { type MarkedObjective, markedObjectives, type ScenarioInPlay } from '../state/scenario-state';
import {
  isBuilding,
  linksAmong,
  markedByName,
  type MarkedTable,
  markedTableOf,
  piecesOn,
} from './marker-links';
import { keepFormerNames, setDamagePoints } from './wrecking';
import { broughtOnTable, isPlacedMarker, withMarkers, withTerrain } from './markers';

function isAtSameSpot(one: TerrainPiece, other: TerrainPiece): boolean {
  return distanceBetween(one.centre, other.centre) === 0;
}

function setOutAfresh(marked: MarkedTable): MarkedTable {
  return withMarkers(
    withTerrain(
      marked,
      marked.table.terrain.filter((piece) => !isPlacedMarker(piece)),
    ),
  );
}

/** A marker that the players have not moved or locked goes where it would now be set out. */
function followingTheTable(before: MarkedTable, after: MarkedTable): MarkedTable {
  const [was, is] = [setOutAfresh(before), setOutAfresh(after)];
  const moved = new Map<TerrainPiece, TerrainPiece>();
  for (const objective of markedObjectives(after.terms)) {
    const [from = [], to = [], own = []] = [was, is, after].map((marked) =>
      piecesOn(marked, objective).filter(isPlacedMarker),
    );
    for (const marker of own.filter(({ locked }) => !locked)) {
      const centre = to[from.findIndex((planned) => isAtSameSpot(planned, marker))]?.centre;
      if (centre) moved.set(marker, { ...marker, centre });
    }
  }
  return withTerrain(
    after,
    after.table.terrain.map((piece) => moved.get(piece) ?? piece),
  );
}

/** The markers that were set out go, once nothing scores them or the table has gained pieces in their place. */
function withoutStandIns(marked: MarkedTable, isReplacement: (piece: TerrainPiece) => boolean): MarkedTable {
  const needed = markedObjectives(marked.terms)
    .map((objective) => piecesOn(marked, objective))
    .filter((pieces) => !pieces.some(isReplacement))
    .flat();
  return withTerrain(
    marked,
    marked.table.terrain.filter((piece) => !isPlacedMarker(piece) || needed.includes(piece)),
  );
}

function keptDuringSetUp(before: MarkedTable, after: MarkedTable, edit: TableEdit): MarkedTable {
  const knownIds = new Set(before.pieceIds.flat());
  const isWholeTable = edit.widthInches !== undefined;
  // One more marker, put down by hand, joins the others.
  const isReplacement = (piece: TerrainPiece): boolean =>
    !knownIds.has(piece.id) && (isWholeTable || isBuilding(piece));
  return withMarkers(withoutStandIns(followingTheTable(before, after), isReplacement));
}

/** A marker that the players delete stays gone. Ground to hold gets markers when its buildings go. */
function keptDuringPlay(before: MarkedTable, after: MarkedTable): MarkedTable {
  const hadBuildings = (objective: MarkedObjective): boolean => piecesOn(before, objective).some(isBuilding);
  return withMarkers(
    withoutStandIns(after, () => false),
    markedObjectives(after.terms).filter(hadBuildings),
  );
}

/** Stores the links, and tells which markers differ from those in `lying`. */
function settle(
  battle: Battle,
  referee: Referee,
  play: ScenarioInPlay,
  lying: readonly TerrainPiece[],
  marked: MarkedTable,
): void {
  const { terrain } = marked.table;
  play.pieceIds = marked.pieceIds;
  const lyingById = new Map(lying.map((piece) => [piece.id, piece]));
  const keptIds = new Set(terrain.map(({ id }) => id));
  const takenUp = lying.filter(({ id }) => !keptIds.has(id));
  const setOut = terrain.filter((piece) => {
    const old = lyingById.get(piece.id);
    return !old || !isAtSameSpot(old, piece);
  });
  if (takenUp.length + setOut.length === 0) return;
  battle.table.terrain = terrain;
  for (const { id } of takenUp) delete play.claims[id];
  if (takenUp.length > 0) tell(referee, { kind: 'markers-taken-up', names: takenUp.map(({ name }) => name) });
  if (setOut.length > 0) tell(referee, { kind: 'markers-set-out', names: setOut.map(({ name }) => name) });
}

export function setOutMarkers(battle: Battle, referee: Referee, play: ScenarioInPlay): void {
  const { table } = undrafted(battle);
  settle(battle, referee, play, table.terrain, withMarkers(markedByName(undrafted(play).terms, table)));
  setDamagePoints(battle, ({ damagePoints }) => damagePoints);
}

/** Runs an edit of the table, after which the scenario still has what it scores. */
export function keepingMarkers(battle: Battle, referee: Referee, edit: TableEdit, run: () => void): void {
  const play = battle.scenario;
  if (!play) return run();
  // Copies are read in place of the draft, which is slow on a crowded table.
  const old = markedTableOf({ ...undrafted(battle).table }, undrafted(play));
  const { terms } = old;
  const { carried } = undrafted(play);
  run();
  const { table } = undrafted(battle);
  // Two layouts may use one id for different pieces.
  const removedIds = new Set(edit.removeIds);
  for (const id of Object.keys(play.claims)) if (removedIds.has(id)) delete play.claims[id];
  const known = old.pieceIds.map((ids) => ids.filter((id) => !removedIds.has(id)));
  const pieces = [...table.terrain, ...carried.map(({ piece }) => piece)];
  const after = { terms, table, pieceIds: linksAmong(terms, pieces, known) };
  keepFormerNames(play, old.table.terrain, edit);
  const isSettingUp = battle.turn === 0 && carried.length === 0;
  const kept = isSettingUp ? keptDuringSetUp(old, after, edit) : keptDuringPlay(old, after);
  settle(battle, referee, play, table.terrain, broughtOnTable(kept));
  setDamagePoints(battle, ({ damagePoints }, { damage }) => damage?.points ?? damagePoints);
}
