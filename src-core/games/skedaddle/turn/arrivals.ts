import { Refusal } from '../../../engine/game';
import { newId } from '../../../engine/ids';
import { limits } from '../../../reading/limits';
import type { Point } from '../../../geometry/point';
import { characterSchema } from '../state/character';
import { distinctName } from '../../../reading/names';
import { addCards, freePlayingCard } from './activation-cards';
import type { Animal, Battle, Enlisted, Figure } from '../state/battle-state';
import { freeSpotNear, homeSpot } from '../rules/free-spots';
import { keptOnTable, middleOfTable, sideOf } from '../state/pieces';
import { loadedWeapon } from '../state/weapons';
import { findOwner } from './sharing-out';

export function isFull({ figures, horses, snakes }: Battle): boolean {
  return figures.length + horses.length + snakes.length >= limits.figuresAndAnimals;
}

function checkRoom(battle: Battle): void {
  if (isFull(battle)) {
    throw new Refusal(`A battle holds at most ${limits.figuresAndAnimals} figures and animals.`);
  }
}

/** Adds a character and shuffles its cards into the draw pile. With no spot given, it arrives at its side's edge. */
export function addFigure(
  battle: Battle,
  sideId: string,
  sheet: Enlisted,
  at?: Point,
  playerId?: string,
): Figure {
  checkRoom(battle);
  const parsed = characterSchema.safeParse(sheet);
  if (!parsed.success)
    throw new Refusal(`That character’s ${parsed.error.issues[0]?.path.join(' ')} is not valid.`);
  const character = parsed.data;
  const figure: Figure = {
    ...character,
    id: newId(battle, 'figure'),
    name: distinctName(battle.figures, character.name),
    sideId,
    firstSideId: sideId,
    memberId: sheet.memberId ?? null,
    injuries: sheet.injuries ?? [],
    position: at
      ? keptOnTable(battle.table, at)
      : freeSpotNear(battle, homeSpot(battle, sideOf(battle, sideId))),
    facingDegrees: 0,
    elevationInches: 0,
    status: 'standing',
    card: freePlayingCard(battle, sideId),
    weapons: character.weapons.map((name) => loadedWeapon(battle.rules, name)),
    wounds: 0,
    shocked: false,
    hidden: false,
    deputized: false,
    horseId: null,
    boons: [],
    freeActions: [],
    kills: [],
  };
  findOwner(battle, figure, playerId);
  battle.figures.push(figure);
  addCards(battle, sideId, figure.id);
  return figure;
}

/** With no spot given, it turns up near the middle of the table. */
export function addAnimal(battle: Battle, kind: 'horse' | 'snake', at?: Point): Animal {
  checkRoom(battle);
  const { table } = battle;
  const position = at ? keptOnTable(table, at) : freeSpotNear(battle, middleOfTable(table));
  const animal = { id: newId(battle, kind), position, facingDegrees: 0, wounds: 0, alive: true };
  (kind === 'horse' ? battle.horses : battle.snakes).push(animal);
  return animal;
}
