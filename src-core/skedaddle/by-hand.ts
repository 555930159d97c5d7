import type { z } from 'zod';
import type { Referee } from '../engine/game';
import { takeOut } from '../engine/piles';
import { counted, listed } from '../engine/words';
import { formatInches, formatLimit } from '../geometry/inches';
import { distanceBetween, type Point } from '../geometry/point';
import { ALLEGIANCE_NAMES, STAT_NAMES, STATS } from '../warband/character';
import { changeSides } from './activation-cards';
import { type Animal, type Battle, type Figure, figureSchema } from './battle-state';
import { seatRider, unseatRider } from './horses';
import { disengage, engage, engageByContact } from './melees';
import { footingOf } from './paths-told';
import {
  figureOf,
  isStanding,
  looseHorses,
  mountOf,
  nameOf,
  pieceOf,
  putAt,
  riderOf,
  sideOf,
} from './pieces';
import { elevationOf, roofAt } from './roofs';
import { woundsToKill } from './wounds';

const figureChangesSchema = figureSchema
  .omit({ id: true, position: true, facingDegrees: true, card: true, horseId: true, kills: true })
  .partial();

export type FigureChanges = z.infer<typeof figureChangesSchema>;

const STATUS_WORDS = {
  standing: 'is on the table',
  reserve: 'waits in reserve',
  dead: 'is dead',
  fled: 'has skedaddled',
  away: 'has got away',
};

function armsText({ weapons }: Figure): string {
  const arms = weapons.map(({ name, shotsLeft, jammed }) => {
    const notes = [...(shotsLeft > 0 ? [counted(shotsLeft, 'shot')] : []), ...(jammed ? ['jammed'] : [])];
    return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
  });
  return listed(arms) || 'nothing';
}

/** Everything that can be said of a figure, always in the same order, so that two accounts can be compared. */
function accountOf(battle: Battle, figure: Figure): string[] {
  return [
    `is now called ${figure.name}`,
    STATUS_WORDS[figure.status],
    `has ${counted(figure.wounds, 'wound')}`,
    `joins ${sideOf(battle, figure.sideId).name}`,
    ...(['shocked', 'hidden', 'deputized'] as const).map((flag) => `is ${figure[flag] ? '' : 'not '}${flag}`),
    ...STATS.map((stat) => `has ${STAT_NAMES[stat]} D${figure.stats[stat]}`),
    `has Move ${formatLimit(figure.moveInches)}`,
    `has a base of ${formatLimit(figure.baseInches)}`,
    footingOf(figure.elevationInches),
    `has the type ${figure.type}`,
    `has the allegiance ${ALLEGIANCE_NAMES[figure.allegiance]}`,
    `has ${listed(figure.traits) || 'no traits'}`,
    `carries ${armsText(figure)}`,
    `has help from ${listed(figure.boons.map(({ reason }) => reason)) || 'no special card'}`,
    `has ${counted(figure.freeActions.length, 'free action')}`,
    figure.notes === '' ? 'has no notes' : `has the note “${figure.notes}”`,
  ];
}

function forgetKill(battle: Battle, victim: Figure): void {
  for (const { kills } of battle.figures) takeOut(kills, victim.id);
}

/** The real table is the truth: any of a figure's fields can be set at any time. */
export function editFigure(battle: Battle, referee: Referee, figure: Figure, wanted: FigureChanges): void {
  const given = Object.entries(wanted).filter(([, value]) => value !== undefined);
  const parsed = figureChangesSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success)
    return referee.refuse(`That is not a possible value for ${parsed.error.issues[0]?.path.join(' ')}.`);
  const changes = parsed.data;
  const [name, before] = [figure.name, accountOf(battle, figure)];
  Object.assign(figure, changes);

  const limit = woundsToKill(battle, { kind: 'figure', model: figure });
  if (figure.wounds >= limit) {
    if (changes.status === 'standing') figure.wounds = changes.wounds ?? limit - 1;
    else if (changes.wounds !== undefined) figure.status = changes.status ?? 'dead';
  }
  if (changes.sideId !== undefined) changeSides(battle, figure, changes.sideId);
  if (!isStanding(figure)) figure.horseId = null;
  if (changes.elevationInches !== undefined && battle.mapped) engageByContact(battle, figure);
  if (figure.status !== 'dead') forgetKill(battle, figure);

  const news = accountOf(battle, figure).filter((fact, index) => fact !== before[index]);
  referee.tell(`By hand: ${name} ${listed(news) || 'is unchanged'}.`);
}

export function place(
  battle: Battle,
  referee: Referee,
  {
    pieceId,
    to,
    facingDegrees,
    roof,
  }: { pieceId: string; to: Point; facingDegrees?: number; roof?: boolean },
): void {
  const piece = pieceOf(battle, pieceId);
  const from = piece.model.position;
  const fromHeight = elevationOf(battle, pieceId);
  putAt(battle, pieceId, to, facingDegrees);
  const figure = piece.kind === 'figure' ? piece.model : riderOf(battle, piece.model);
  if (figure && roof !== undefined)
    figure.elevationInches = roof ? (roofAt(battle.table, figure.position)?.heightInches ?? 0) : 0;
  if (figure) engageByContact(battle, figure);
  const inches = formatInches(distanceBetween(from, piece.model.position));
  referee.tell(`By hand: ${nameOf(battle, pieceId)} is moved ${inches}.`);
  if (figure && figure.elevationInches !== fromHeight)
    referee.tell(`${figure.name} ${footingOf(figure.elevationInches)}.`);
}

export function setMount(battle: Battle, referee: Referee, figure: Figure, horseId: string | null): void {
  const current = mountOf(battle, figure);
  if (current) unseatRider(battle, figure, current);
  if (horseId !== null) {
    if (!isStanding(figure)) referee.refuse(`${figure.name} is not on the table.`);
    seatRider(
      battle,
      figure,
      looseHorses(battle).find(({ id }) => id === horseId) ?? referee.refuse('That horse is not loose.'),
    );
  }
  referee.tell(`By hand: ${figure.name} is ${horseId === null ? 'on foot' : 'mounted'}.`);
}

export function setOpponents(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  opponentIds: readonly string[],
): void {
  const opponents = opponentIds.map((id) => figureOf(battle, id));
  if (
    opponents.some((other) => other.sideId === figure.sideId || !isStanding(other) || !isStanding(figure))
  ) {
    referee.refuse('Only enemies on the table can be in close combat.');
  }
  disengage(battle, figure);
  for (const opponent of opponents) engage(battle, figure, opponent);
  const names = listed(opponents.map(({ name }) => name));
  referee.tell(
    `By hand: ${figure.name} is ${names ? `in close combat with ${names}` : 'out of close combat'}.`,
  );
}

function unseatAnyRider(battle: Battle, animal: Animal): void {
  const rider = riderOf(battle, animal);
  if (rider) rider.horseId = null;
}

export function setAnimalAlive(battle: Battle, referee: Referee, animalId: string, alive: boolean): void {
  const piece = pieceOf(battle, animalId);
  if (piece.kind === 'figure') return referee.refuse(`${piece.model.name} is not an animal.`);
  referee.tell(`By hand: ${nameOf(battle, animalId)} is ${alive ? 'alive' : 'dead'}.`);
  Object.assign(piece.model, { alive, wounds: 0 });
  if (!alive) unseatAnyRider(battle, piece.model);
}

function removeFigure(battle: Battle, figure: Figure): void {
  disengage(battle, figure);
  for (const card of battle.cards.filter(({ figureId }) => figureId === figure.id)) {
    if (!takeOut(battle.deck.draw, card.id)) takeOut(battle.deck.discard, card.id);
  }
  battle.cards = battle.cards.filter(({ figureId }) => figureId !== figure.id);
  if (battle.activation?.figureId === figure.id) battle.activation = null;
  const command = battle.activation?.command;
  if (command) {
    takeOut(command.inRange, figure.id);
    command.ordered = command.ordered.filter((id) => id !== figure.id);
  }
  forgetKill(battle, figure);
  if (battle.pendingBlast?.throwerId === figure.id) battle.pendingBlast = null;
  battle.figures = battle.figures.filter(({ id }) => id !== figure.id);
}

/** As if it had never been there: a removed figure is no loss to its side. */
export function removePiece(battle: Battle, referee: Referee, pieceId: string): void {
  const piece = pieceOf(battle, pieceId);
  referee.tell(`By hand: ${nameOf(battle, pieceId)} is removed from the battle.`);
  if (piece.kind === 'figure') return removeFigure(battle, piece.model);
  unseatAnyRider(battle, piece.model);
  const herd = piece.kind === 'horse' ? 'horses' : 'snakes';
  battle[herd] = battle[herd].filter(({ id }) => id !== pieceId);
}

/** Starts the current card's activation afresh with this many actions. */
export function setActionsLeft(battle: Battle, referee: Referee, actionsLeft: number): void {
  if (!battle.activation?.figureId) return referee.refuse('Draw a character’s card first.');
  if (!Number.isInteger(actionsLeft) || actionsLeft < 0) referee.refuse('That is not a number of actions.');
  Object.assign(battle.activation, {
    actionsLeft,
    actionsSpent: 0,
    attacksMade: 0,
    command: null,
    ended: false,
  });
  referee.tell(
    `By hand: ${nameOf(battle, battle.activation.figureId)} has ${counted(actionsLeft, 'action')} left.`,
  );
}
