import { Refusal } from '../../../engine/game';
import { withId } from '../../../engine/id-lookup';
import type { Question } from '../../../engine/questions';
import type { GameSeat } from '../../../engine/seats';
import type { ActivationCard, Battle, Figure, Player } from './battle-state';
import { NAME_RULE, nameSchema } from '../../../reading/names';

type Seated = Pick<Battle, 'sides' | 'players'>;

/** A player, or a side that has none. */
export interface BattleSeat extends GameSeat {
  sideId: string;
}

export function playersOf({ players = [] }: Pick<Battle, 'players'>, sideId: string): Player[] {
  return players.filter((player) => player.sideId === sideId);
}

export function findPlayer({ players }: Pick<Battle, 'players'>, id?: string | null): Player | undefined {
  return players?.find((player) => player.id === id);
}

export function playerOf(battle: Battle, id: string): Player {
  const player = findPlayer(battle, id);
  if (!player) throw new Refusal('That player is not in this battle.');
  return player;
}

/** Players are called by name, so no two share one. */
export function whyNotPlayerName(others: readonly { name: string }[], typed: string): string | null {
  const name = typed.trim();
  if (!nameSchema.safeParse(name).success) return NAME_RULE;
  const twin = others.find((other) => other.name.trim().toLowerCase() === name.toLowerCase());
  return twin ? `There is already a player called ${twin.name.trim()}.` : null;
}

/** Side by side, each side's players in the order that they joined. */
export function seatsOf(battle: Seated): BattleSeat[] {
  if (!battle.players) return battle.sides.map(({ id, name }) => ({ id, name, sideId: id }));
  return battle.sides.flatMap((side) => {
    const players = playersOf(battle, side.id);
    return (players.length > 0 ? players : [side]).map(({ id, name }) => ({ id, name, sideId: side.id }));
  });
}

export function findSeat(battle: Seated, seatId: string | null): BattleSeat | undefined {
  return seatsOf(battle).find(({ id }) => id === seatId);
}

/** A seat's id. Every figure of a side that has players belongs to one of them. */
export function seatOfFigure({ playerId, sideId }: Pick<Figure, 'playerId' | 'sideId'>): string {
  return playerId ?? sideId;
}

export function figuresOfSeat({ figures }: Pick<Battle, 'figures'>, seatId: string): Figure[] {
  return figures.filter((figure) => seatOfFigure(figure) === seatId);
}

/** Addresses a question to a player, or to a side: any of its players may then answer. */
export function askedOf(battle: Battle, playerOrSideId: string): Pick<Question, 'seatId' | 'sharedBy'> {
  const team = playersOf(battle, playerOrSideId).map(({ id }) => id);
  return team.length > 1 ? { seatId: playerOrSideId, sharedBy: team } : { seatId: team[0] ?? playerOrSideId };
}

/** Nobody where the side has no players, or for a joker that several share. `drawnForId` took a joker's special card. */
export function playerOfCard(
  battle: Battle,
  { figureId, sideId }: ActivationCard,
  drawnForId?: string,
): Player | undefined {
  if (!battle.players) return undefined;
  if (figureId !== null) return findPlayer(battle, withId(battle.figures, figureId)?.playerId);
  const team = playersOf(battle, sideId);
  return team.length === 1 ? team[0] : findPlayer(battle, drawnForId);
}

/** Whose card is showing. */
export function actingPlayer(battle: Battle): Player | undefined {
  const { activation, cards, players } = battle;
  const card = activation && players && withId(cards, activation.cardId);
  return card ? playerOfCard(battle, card, activation.drawnForId) : undefined;
}
