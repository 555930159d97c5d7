import type { Referee } from '../../../engine/game';
import { takeOut } from '../../../engine/piles';
import { distanceBetween, type Point } from '../../../geometry/point';
import type { Animal, Battle, Figure } from '../state/battle-state';
import { forgetKill } from './figure-edits';
import { seatRider, unseatRider } from '../actions/horses';
import { disengage, engage, engageByContact } from '../rules/melees';
import { figureOf, isStanding, looseHorses, mountOf, pieceOf, putAt, riderOf } from '../state/pieces';
import { elevationOf } from '../state/roofs';
import { takeOffStatusMarkers } from '../rules/status-markers';
import { isOnFigure } from '../state/status-marker';
import { roofAt } from '../../../table/terrain-roofs';
import { mention, mentionPiece, tell } from '../events/tell';
import { areEnemies } from '../state/alliances';

export function setDown(
  battle: Battle,
  referee: Referee,
  {
    pieceId,
    to,
    facingDegrees,
    roof,
  }: { pieceId: string; to: Point; facingDegrees?: number; roof?: boolean },
  kind: 'placed' | 'seen-placed',
): void {
  const piece = pieceOf(battle, pieceId);
  const from = piece.model.position;
  const fromHeight = elevationOf(battle, pieceId);
  putAt(battle, pieceId, to, facingDegrees);
  const figure = piece.kind === 'figure' ? piece.model : riderOf(battle, piece.model);
  if (figure && roof !== undefined)
    figure.elevationInches = roof ? (roofAt(battle.table, figure.position)?.heightInches ?? 0) : 0;
  if (figure) engageByContact(battle, figure);
  const inches = distanceBetween(from, piece.model.position);
  tell(referee, { kind, target: mentionPiece(battle, pieceId), inches });
  if (figure && figure.elevationInches !== fromHeight)
    tell(referee, { kind: 'footing', actor: mention(figure), elevationInches: figure.elevationInches });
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
  tell(referee, { kind: 'mount-set', target: mention(figure), horseId });
}

export function setOpponents(
  battle: Battle,
  referee: Referee,
  figure: Figure,
  opponentIds: readonly string[],
): void {
  const opponents = opponentIds.map((id) => figureOf(battle, id));
  if (
    opponents.some((other) => !areEnemies(battle, other, figure) || !isStanding(other) || !isStanding(figure))
  ) {
    referee.refuse('Only enemies on the table can be in close combat.');
  }
  disengage(battle, figure);
  for (const opponent of opponents) engage(battle, figure, opponent);
  tell(referee, { kind: 'opponents-set', target: mention(figure), opponents: opponents.map(mention) });
}

function unseatAnyRider(battle: Battle, animal: Animal): void {
  const rider = riderOf(battle, animal);
  if (rider) rider.horseId = null;
}

export function setAnimalAlive(battle: Battle, referee: Referee, animalId: string, alive: boolean): void {
  const piece = pieceOf(battle, animalId);
  if (piece.kind === 'figure') return referee.refuse(`${piece.model.name} is not an animal.`);
  tell(referee, { kind: 'life-set', target: mentionPiece(battle, animalId), alive });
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
  takeOffStatusMarkers(battle, (marker) => isOnFigure(marker, figure.id));
  if (battle.pendingBlast?.throwerId === figure.id) battle.pendingBlast = null;
  battle.figures = battle.figures.filter(({ id }) => id !== figure.id);
}

/** As if it had never been there: a removed figure is no loss to its side. */
export function removePiece(battle: Battle, referee: Referee, pieceId: string): void {
  const piece = pieceOf(battle, pieceId);
  tell(referee, { kind: 'piece-removed', target: mentionPiece(battle, pieceId) });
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
  tell(referee, {
    kind: 'actions-set',
    target: mentionPiece(battle, battle.activation.figureId),
    actionsLeft,
  });
}
