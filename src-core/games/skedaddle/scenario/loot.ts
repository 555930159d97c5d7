import type { Referee } from '../../../engine/game';
import { contains } from '../../../geometry/polygon';
import { takeAction } from '../actions/take-action';
import type { Battle, Figure } from '../state/battle-state';
import { inchesToSpot } from '../rules/measuring';
import { isInCloseCombat } from '../rules/melees';
import { isWalledOff } from '../../../table/paths';
import { figureOf, isStanding, keptOnTable, sideOf } from '../state/pieces';
import { belongsTo, piecesFor } from './marker-links';
import { canScore, objectivesOf, type ScenarioInPlay } from '../state/scenario-state';
import { isWrecked, outlineOf, type TerrainPiece } from '../../../table/terrain';
import { mention, tell } from '../events/tell';
import { asDistance, asLimit, phrase, type Phrase } from '../../../geometry/phrase';

export function playOf(battle: Battle, referee: Referee): ScenarioInPlay {
  return battle.scenario ?? referee.refuse('This battle has no scenario.');
}

export function lootOnTable(battle: Battle): TerrainPiece[] {
  const { scenario } = battle;
  return scenario ? objectivesOf(scenario.terms, 'loot').flatMap((loot) => piecesFor(battle, loot)) : [];
}

export function lootCarriedBy({ scenario }: Battle, figure: Figure): TerrainPiece[] {
  return scenario?.carried.filter(({ figureId }) => figureId === figure.id).map(({ piece }) => piece) ?? [];
}

export function whyBusy(battle: Battle, figure: Figure): string | null {
  return isInCloseCombat(battle, figure) ? `${figure.name} is in close combat.` : null;
}

/** Whether it is in another room, or behind a wall. */
export function isScreenedFrom(
  { table }: Battle,
  { position, elevationInches }: Pick<Figure, 'position' | 'elevationInches'>,
  loot: TerrainPiece,
): boolean {
  const isInAnotherRoom = table.terrain
    .filter((piece) => piece.kind === 'building' && !isWrecked(piece))
    .map(outlineOf)
    .some((outline) => contains(outline, loot.centre) !== contains(outline, position));
  return isInAnotherRoom || isWalledOff(table, [position, loot.centre], elevationInches);
}

function whyOutOfReach(
  battle: Battle,
  play: ScenarioInPlay,
  figure: Figure,
  loot: TerrainPiece,
): Phrase | null {
  if (!battle.mapped) return null;
  const inches = inchesToSpot(battle, figure.id, loot.centre);
  if (inches > play.terms.reachInches) {
    return phrase`${loot.name} is ${asDistance(inches)} away; loot is picked up within ${asLimit(play.terms.reachInches)}.`;
  }
  return isScreenedFrom(battle, figure, loot)
    ? `There is a wall between ${figure.name} and ${loot.name}.`
    : null;
}

export function whyNotPickUp(
  battle: Battle,
  play: ScenarioInPlay,
  figure: Figure,
  loot: TerrainPiece,
): Phrase | null {
  const mayTake = objectivesOf(play.terms, 'loot').some(
    (objective) => belongsTo(battle, objective, loot) && canScore(battle, play, objective, figure.sideId),
  );
  if (!mayTake) return `${loot.name} is for ${sideOf(battle, figure.sideId).name} to guard, not to take.`;
  const [burden] = lootCarriedBy(battle, figure);
  if (burden) return `${figure.name} already carries ${burden.name}.`;
  return whyBusy(battle, figure) ?? whyOutOfReach(battle, play, figure, loot);
}

function lift(battle: Battle, play: ScenarioInPlay, piece: TerrainPiece, figure: Figure): void {
  battle.table.terrain = battle.table.terrain.filter(({ id }) => id !== piece.id);
  play.carried.push({ piece, figureId: figure.id });
}

function setDown(battle: Battle, play: ScenarioInPlay, pieceId: string): void {
  for (const { piece, figureId } of play.carried.filter((carried) => carried.piece.id === pieceId)) {
    const spot = battle.figures.find(({ id }) => id === figureId)?.position ?? piece.centre;
    // A layout loaded since may have brought the same marker back.
    const others = battle.table.terrain.filter(({ id }) => id !== pieceId);
    battle.table.terrain = [...others, { ...piece, centre: keptOnTable(battle.table, spot) }];
  }
  play.carried = play.carried.filter(({ piece }) => piece.id !== pieceId);
}

function lootWithId(battle: Battle, referee: Referee, pieceId: string): TerrainPiece {
  return (
    lootOnTable(battle).find(({ id }) => id === pieceId) ?? referee.refuse('That loot is not on the table.')
  );
}

export function pickUp(battle: Battle, referee: Referee, figure: Figure, pieceId: string): void {
  const [play, loot] = [playOf(battle, referee), lootWithId(battle, referee, pieceId)];
  takeAction(battle, referee, figure, {
    kind: 'pick-up',
    loot: mention(loot),
    objections: [whyNotPickUp(battle, play, figure, loot)],
    resolve: () => lift(battle, play, loot, figure),
  });
}

/** By hand, at no cost. With no figure, the loot is put down where its carrier is. */
export function giveLoot(battle: Battle, referee: Referee, pieceId: string, figureId: string | null): void {
  const play = playOf(battle, referee);
  setDown(battle, play, pieceId);
  const loot = lootWithId(battle, referee, pieceId);
  if (figureId === null) return tell(referee, { kind: 'loot-given', loot: mention(loot), carrier: null });
  const figure = figureOf(battle, figureId);
  if (!canCarry(figure)) referee.refuse(`${figure.name} is not there to carry it.`);
  lift(battle, play, loot, figure);
  tell(referee, { kind: 'loot-given', loot: mention(loot), carrier: mention(figure) });
}

export function canCarry(figure: Figure): boolean {
  return isStanding(figure) || figure.status === 'away';
}

/** Whoever falls or skedaddles leaves the loot behind. */
export function dropLostLoot(battle: Battle, referee: Referee, play: ScenarioInPlay): void {
  for (const { piece, figureId } of [...play.carried]) {
    const carrier = battle.figures.find(({ id }) => id === figureId);
    if (carrier && canCarry(carrier)) continue;
    setDown(battle, play, piece.id);
    tell(referee, { kind: 'loot-dropped', loot: mention(piece), carrier: carrier ? mention(carrier) : null });
  }
}
