import { undrafted } from '../../../engine/drafts';
import { Refusal } from '../../../engine/game';
import { withId } from '../../../engine/id-lookup';
import { type Base, roundBase } from '../../../geometry/base';
import type { Point } from '../../../geometry/point';
import { clamp } from '../../../numbers';
import { allianceOf, areEnemies, enemySidesOf } from './alliances';
import { awaitedForces } from './awaited-forces';
import type { Animal, Battle, Figure, Side } from './battle-state';
import type { Table } from '../../../table/table';
import { roofAt } from '../../../table/terrain-roofs';
import { isOutOfSight, setOutOfSight } from './out-of-sight';
import { elevationAt } from './roofs';

/** Anything with a base on the table. */
export type Piece =
  { kind: 'figure'; model: Figure } | { kind: 'horse'; model: Animal } | { kind: 'snake'; model: Animal };

function missing(what: string): never {
  throw new Refusal(`That ${what} is not in this battle.`);
}

export function figureOf(battle: Battle, id: string): Figure {
  return withId(battle.figures, id) ?? missing('character');
}

export function sideOf(battle: Battle, id: string): Side {
  return withId(battle.sides, id) ?? missing('side');
}

export function findPiece(battle: Battle, id: string): Piece | undefined {
  const figure = withId(battle.figures, id);
  if (figure) return { kind: 'figure', model: figure };
  const horse = withId(battle.horses, id);
  if (horse) return { kind: 'horse', model: horse };
  const snake = withId(battle.snakes, id);
  return snake && { kind: 'snake', model: snake };
}

export function pieceOf(battle: Battle, id: string): Piece {
  return findPiece(battle, id) ?? missing('piece');
}

export function mountOf(battle: Battle, figure: Figure): Animal | undefined {
  return withId(battle.horses, figure.horseId);
}

export function riderOf(battle: Battle, horse: Animal): Figure | undefined {
  return battle.figures.find((figure) => figure.horseId === horse.id);
}

export function isStanding(figure: Figure): boolean {
  return figure.status === 'standing';
}

export function isDown(figure: Figure): boolean {
  return figure.status === 'dead' || figure.status === 'fled';
}

/** Out of the fight, for good or ill. */
export function isLost(figure: Figure): boolean {
  return isDown(figure) || figure.status === 'away';
}

export function isOnTable(piece: Piece): boolean {
  return piece.kind === 'figure' ? isStanding(piece.model) : piece.model.alive;
}

export function posseOf(battle: Battle, sideId: string): Figure[] {
  return battle.figures.filter((figure) => figure.sideId === sideId);
}

export function friendsOf(battle: Battle, figure: Figure): Figure[] {
  const allyIds = allianceOf(battle, figure.sideId).map(({ id }) => id);
  return battle.figures.filter(
    (other) => allyIds.includes(other.sideId) && other.id !== figure.id && isStanding(other),
  );
}

export function enemiesOf(battle: Battle, figure: Figure): Figure[] {
  const enemyIds = enemySidesOf(battle, figure.sideId).map(({ id }) => id);
  return battle.figures.filter((other) => enemyIds.includes(other.sideId) && isStanding(other));
}

export function looseHorses(battle: Battle): Animal[] {
  return battle.horses.filter((horse) => horse.alive && !riderOf(battle, horse));
}

export function liveSnakes(battle: Battle): Animal[] {
  return battle.snakes.filter((snake) => snake.alive);
}

/** Each base on the table once: a rider stands for the horse beneath. */
export function piecesOnTable(battle: Battle): Piece[] {
  return [
    ...liveSnakes(battle).map((model): Piece => ({ kind: 'snake', model })),
    ...looseHorses(battle).map((model): Piece => ({ kind: 'horse', model })),
    ...battle.figures.filter(isStanding).map((model): Piece => ({ kind: 'figure', model })),
  ];
}

export function nameOf(battle: Battle, id: string): string {
  const piece = pieceOf(battle, id);
  if (piece.kind === 'figure') return piece.model.name;
  const rider = piece.kind === 'horse' ? riderOf(battle, piece.model) : undefined;
  if (rider) return `${rider.name}’s horse`;
  const [herd, noun] = piece.kind === 'horse' ? [battle.horses, 'Horse'] : [battle.snakes, 'Rattlesnake'];
  return herd.length > 1 ? `${noun} ${herd.findIndex((animal) => animal.id === id) + 1}` : noun;
}

/** A rider is measured from the horse's base. */
export function baseOf(battle: Battle, id: string): Base {
  const { settings } = battle.rules;
  const { kind, model } = pieceOf(battle, id);
  if (kind === 'snake') return roundBase(model.position, settings.snakeBaseInches.value);
  if (kind === 'figure' && model.horseId === null) return roundBase(model.position, model.baseInches);
  return {
    centre: model.position,
    lengthInches: settings.horseLengthInches.value,
    widthInches: settings.horseWidthInches.value,
    facingDegrees: model.facingDegrees,
  };
}

export function keptOnTable(table: Table, { x, y }: Point): Point {
  const kept = (value: number, limit: number): number => Math.round(clamp(value, 0, limit) * 1e4) / 1e4;
  if (!Number.isFinite(x + y)) throw new Refusal('That is not a place on the table.');
  return { x: kept(x, table.widthInches), y: kept(y, table.heightInches) };
}

/** Moves a piece, keeping horse and rider together. */
export function putAt(battle: Battle, id: string, position: Point, facingDegrees?: number): void {
  const piece = pieceOf(battle, id);
  const partner = piece.kind === 'figure' ? mountOf(battle, piece.model) : riderOf(battle, piece.model);
  const facing = facingDegrees ?? piece.model.facingDegrees;
  for (const model of partner ? [piece.model, partner] : [piece.model]) {
    const spot = keptOnTable(battle.table, position);
    if ('elevationInches' in model) model.elevationInches = elevationAt(battle, model.id, spot);
    model.position = spot;
    // Whoever moves a token knows where it is, though under a roof the camera still cannot see it.
    if (isOutOfSight(battle, model.id) && !roofAt(battle.table, spot)) setOutOfSight(battle, model.id, false);
    // Adding zero turns −0, which JSON cannot hold, into 0.
    model.facingDegrees = facing + 0;
  }
}

/** A rider takes the horse. */
export function leaveTable(battle: Battle, figure: Figure, status: 'fled' | 'away'): void {
  const { horseId } = figure;
  if (horseId !== null) battle.horses = battle.horses.filter(({ id }) => id !== horseId);
  Object.assign(figure, { status, horseId: null });
}

/** The enemy who has a figure among its kills. */
export function killerOf(battle: Pick<Battle, 'figures' | 'sides'>, figure: Figure): Figure | undefined {
  return battle.figures.find((other) => other.kills.includes(figure.id) && areEnemies(battle, other, figure));
}

/** Whether a side has anybody left in the fight, or still to come while there is a fight to join. */
export function hasFighters(battle: Battle, sideId: string): boolean {
  const figures = undrafted(battle.figures);
  if (figures.some((figure) => figure.sideId === sideId && !isLost(figure))) return true;
  return awaitedForces(battle, sideId).length > 0 && !figures.every(isLost);
}

export function middleOfTable({ widthInches, heightInches }: Table): Point {
  return { x: widthInches / 2, y: heightInches / 2 };
}
