import { counted } from '../../../words';
import { awaitedForces } from '../state/awaited-forces';
import type { Battle, Figure } from '../state/battle-state';
import { isStanding } from '../state/pieces';
import { lootCarriedBy, lootOnTable } from './loot';
import { piecesFor } from './marker-links';
import { isNamed, measuredHolderId } from './score';
import { hasNamedFigures, objectivesOf } from '../state/scenario-state';
import type { TerrainPiece } from '../../../table/terrain';
import { damageText } from '../../../table/terrain-damage';
import { plainTitleOf } from '../../../table/terrain-naming';
import { distinctName } from '../../../reading/names';

export interface Place {
  piece: TerrainPiece;
  withinInches: number;
  /** Who holds it by the map alone. */
  measuredId: string | null;
  /** The players' word, if they have given one. */
  claim: string | null | undefined;
  holderId: string | null;
}

/** For a list in which no two pieces may read alike. */
function titled<Item extends { piece: TerrainPiece }>(items: readonly Item[]): (Item & { name: string })[] {
  const listed: (Item & { name: string })[] = [];
  for (const item of items) listed.push({ ...item, name: distinctName(listed, plainTitleOf(item.piece)) });
  return listed;
}

/** Each place once, though several objectives may be about it. */
export function placesToHold(battle: Battle): (Place & { name: string })[] {
  const play = battle.scenario;
  if (!play) return [];
  const places = objectivesOf(play.terms, 'hold').flatMap((hold) =>
    piecesFor(battle, hold).map((piece): Place => {
      const [measuredId, claim] = [measuredHolderId(battle, hold, piece), play.claims[piece.id]];
      const holderId = claim === undefined ? measuredId : claim;
      return { piece, withinInches: hold.withinInches, measuredId, claim, holderId };
    }),
  );
  return titled([...new Map(places.map((place) => [place.piece.id, place])).values()]);
}

/** All the loot, in an order that does not change as it is picked up. */
export function lootWhereabouts(
  battle: Battle,
): { piece: TerrainPiece; name: string; figureId: string | null }[] {
  const lying = lootOnTable(battle).map((piece) => ({ piece, figureId: null }));
  const all = [...lying, ...(battle.scenario?.carried ?? [])].sort(
    ({ piece: one }, { piece: other }) =>
      one.name.localeCompare(other.name, 'en', { numeric: true }) || one.id.localeCompare(other.id),
  );
  return titled(all);
}

export function isNamedFigure({ scenario }: Battle, figure: Figure): boolean {
  return scenario !== null && hasNamedFigures(scenario.terms) && isNamed(scenario, figure);
}

/** What the scenario makes of a figure, for the list of posses. */
export function scenarioConditions(battle: Battle, figure: Figure): string[] {
  if (!isStanding(figure)) return [];
  const loot = lootCarriedBy(battle, figure).map(({ name }) => name);
  return isNamedFigure(battle, figure) ? [...loot, 'named'] : loot;
}

/** "Turn 2 of 4 · to 7". */
export function progressText({ scenario, turn, result }: Battle): string {
  if (!scenario) return '';
  if (result) return 'Final score';
  const { turnLimit, targetPoints } = scenario.terms;
  const ofLimit = turnLimit && turn <= turnLimit ? ` of ${turnLimit}` : '';
  const time = turn > 0 ? `Turn ${turn}${ofLimit}` : turnLimit && counted(turnLimit, 'turn');
  return [time, targetPoints && `to ${targetPoints}`].filter(Boolean).join(' · ');
}

/** "Station: 1 of 4 damage · Deputies to come". */
export function stakesText(battle: Battle): string {
  const buildings = battle.table.terrain.filter(({ damage }) => damage);
  const awaited = battle.result ? [] : battle.sides.flatMap(({ id }) => awaitedForces(battle, id));
  return [
    ...buildings.map((piece) => `${plainTitleOf(piece)}: ${damageText(piece)}`),
    ...awaited.map(({ name }) => `${name} to come`),
  ].join(' · ');
}
