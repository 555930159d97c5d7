import type { z } from 'zod';
import type { Referee } from '../engine/game';
import { takeOut } from '../engine/piles';
import { counted } from '../engine/words';
import { formatInches } from '../geometry/inches';
import { distanceBetween, type Point } from '../geometry/point';
import { STAT_NAMES, STATS } from '../warband/character';
import { changeSides } from './activation-cards';
import { type Animal, type Battle, type Figure, figureSchema } from './battle-state';
import { seatRider, unseatRider } from './horses';
import { disengage, engage, engageByContact } from './melees';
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
};

function describeChanges(battle: Battle, before: Figure, changes: FigureChanges): string[] {
  const { name, status, wounds, sideId, stats, weapons, shocked, hidden, deputized, ...rest } = changes;
  const flags = Object.entries({ shocked, hidden, deputized }).filter(([, value]) => value !== undefined);
  const arms = weapons?.map(
    (arm) => `${arm.name} (${arm.jammed ? 'jammed' : counted(arm.shotsLeft, 'shot')})`,
  );
  return [
    ...(name === undefined ? [] : [`is now called ${name}`]),
    ...(status === undefined ? [] : [STATUS_WORDS[status]]),
    ...(wounds === undefined ? [] : [`has ${counted(wounds, 'wound')}`]),
    ...(sideId === undefined ? [] : [`joins ${sideOf(battle, sideId).name}`]),
    ...flags.map(([flag, value]) => `is ${value ? '' : 'not '}${flag}`),
    ...STATS.filter((stat) => stats && stats[stat] !== before.stats[stat]).map(
      (stat) => `has ${STAT_NAMES[stat]} D${stats?.[stat]}`,
    ),
    ...(arms === undefined ? [] : [`carries ${arms.join(', ') || 'nothing'}`]),
    ...Object.keys(rest).map(
      (field) =>
        `has new ${field
          .replace(/Inches$/, '')
          .replace(/[A-Z]/g, ' $&')
          .toLowerCase()}`,
    ),
  ];
}

/** The real table is the truth: any of a figure's fields can be set at any time. */
export function editFigure(battle: Battle, referee: Referee, figure: Figure, wanted: FigureChanges): void {
  const parsed = figureChangesSchema.safeParse(wanted);
  if (!parsed.success)
    return referee.refuse(`That is not a possible value for ${parsed.error.issues[0]?.path.join(' ')}.`);
  const changes = parsed.data;
  const limit = woundsToKill(battle, { kind: 'figure', model: figure });
  if ((changes.wounds ?? 0) >= limit) changes.status ??= 'dead';
  if (changes.status === 'standing' && figure.wounds >= limit) changes.wounds ??= limit - 1;

  referee.tell(
    `By hand: ${figure.name} ${describeChanges(battle, figure, changes).join(', ') || 'is unchanged'}.`,
  );
  Object.assign(figure, changes);
  if (changes.sideId !== undefined) changeSides(battle, figure, changes.sideId);
  if (!isStanding(figure)) figure.horseId = null;
}

export function place(
  battle: Battle,
  referee: Referee,
  pieceId: string,
  to: Point,
  facingDegrees?: number,
): void {
  const piece = pieceOf(battle, pieceId);
  const from = piece.model.position;
  putAt(battle, pieceId, to, facingDegrees);
  const figure = piece.kind === 'figure' ? piece.model : riderOf(battle, piece.model);
  if (figure) engageByContact(battle, figure);
  const inches = formatInches(distanceBetween(from, piece.model.position));
  referee.tell(`By hand: ${nameOf(battle, pieceId)} is moved ${inches}.`);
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
  disengage(battle, figure);
  for (const opponent of opponents) engage(battle, figure, opponent);
  const names = opponents.map(({ name }) => name).join(', ');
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
  if (battle.activation?.command) takeOut(battle.activation.command.inRange, figure.id);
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
