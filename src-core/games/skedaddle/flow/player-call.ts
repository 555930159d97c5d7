import type { Question } from '../../../engine/questions';
import { listed } from '../../../words';
import type { Battle, Figure, Player, Side } from '../state/battle-state';
import { sideOf } from '../state/pieces';
import { actingPlayer, findPlayer, playersOf } from '../state/players';
import { cardOf } from '../turn/activation-cards';
import { awaitingOrders } from '../turn/orders';

/** Whom the table is waiting for, and why. */
export interface Call {
  names: string;
  colour: Side['colour'];
  wants: 'card' | 'joker' | 'orders' | 'ordered' | 'answer';
}

/** The seats that may answer. None where it is put to the whole table. */
export function askedSeatIds(question: Question | undefined): string[] {
  return question?.sharedBy ?? (question?.seatId ? [question.seatId] : []);
}

/** Null in a battle with no players. A side that has none is called by its own name. */
export function callOf(battle: Battle, actor: Figure | undefined, askedIds: readonly string[]): Call | null {
  const { activation, players } = battle;
  if (!players || battle.result) return null;
  const call = (wants: Call['wants'], sideId: string, named: readonly (Player | undefined)[]): Call => {
    const { name, colour } = sideOf(battle, sideId);
    return { wants, colour, names: listed(named.flatMap((player) => player?.name ?? [])) || name };
  };
  const asked = askedIds.map((id) => findPlayer(battle, id));
  const askedSideId = asked[0]?.sideId ?? battle.sides.find(({ id }) => id === askedIds[0])?.id;
  if (askedSideId) return call('answer', askedSideId, asked);
  if (!activation) return null;
  const holder = actingPlayer(battle);
  if (!actor) {
    const { sideId } = cardOf(battle, activation.cardId);
    return call('joker', sideId, holder ? [holder] : playersOf(battle, sideId));
  }
  const owner = findPlayer(battle, actor.playerId);
  if (actor.id === activation.figureId || !activation.command) return call('card', actor.sideId, [owner]);
  const isOwnOrder = owner === holder && awaitingOrders(battle).length > 0;
  return call(isOwnOrder ? 'orders' : 'ordered', actor.sideId, [owner]);
}
