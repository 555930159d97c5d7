import { isAskedOf, type Question } from '../../../engine/questions';
import { readyToAct } from '../actions/offers';
import type { Battle, Figure } from '../state/battle-state';
import { skillOfSeat } from '../state/computer-seats';
import { playerOfCard, seatOfFigure, seatsOf } from '../state/players';
import { cardOf } from '../turn/activation-cards';

function isComputers(battle: Battle, figure: Figure): boolean {
  return skillOfSeat(battle, seatOfFigure(figure)) !== undefined;
}

/** The first of some seats, unless a person has any of them. */
function unlessShared(battle: Battle, seatIds: readonly string[]): string | undefined {
  return seatIds.every((id) => skillOfSeat(battle, id)) ? seatIds[0] : undefined;
}

/** The computer's seat, if the card that is showing is its alone. */
function cardHolder(battle: Battle): string | undefined {
  const { activation } = battle;
  if (!activation) return undefined;
  const card = cardOf(battle, activation.cardId);
  const player = playerOfCard(battle, card, activation.drawnForId);
  const seats = player ? [player] : seatsOf(battle).filter(({ sideId }) => sideId === card.sideId);
  return unlessShared(
    battle,
    seats.map(({ id }) => id),
  );
}

/** Whether a person could still act on this card, so that the computer must not hurry on. */
export function isPersonReady(battle: Battle): boolean {
  return readyToAct(battle).some((figure) => !isComputers(battle, figure));
}

/** The computer's seat that may have something to do. A person's orders go to its figures only as `actor`. */
export function computerToPlay(battle: Battle, actor: Figure | undefined): string | undefined {
  // Only the players can say whom a blast has caught.
  if (battle.result || !battle.activation || battle.pendingBlast) return undefined;
  const holder = cardHolder(battle);
  const own = readyToAct(battle).filter((figure) => isComputers(battle, figure));
  const next =
    holder === undefined && isPersonReady(battle) ? own.find(({ id }) => id === actor?.id) : own[0];
  return next ? seatOfFigure(next) : isPersonReady(battle) ? undefined : holder;
}

/** After a person's card there may be a special card to play or an inch to move, so the next is theirs to draw. */
export function computerMayDraw(battle: Battle): boolean {
  if (battle.result || battle.realDeck || battle.pendingBlast || battle.turn === 0) return false;
  return battle.activation ? cardHolder(battle) !== undefined && !isPersonReady(battle) : false;
}

/** A question that a person shares is the person's. */
export function computerAsked(battle: Battle, question: Question): string | undefined {
  return unlessShared(
    battle,
    seatsOf(battle).flatMap(({ id }) => (isAskedOf(question, id) ? id : [])),
  );
}
