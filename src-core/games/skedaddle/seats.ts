import { type Grants, HOST_ONLY } from '../../engine/seats';
import { readyToAct } from './actions/offers';
import type { BattleCommand } from './commands';
import type { Battle } from './state/battle-state';
import { handOf } from './state/hands';
import { actingPlayer, findSeat, seatOfFigure } from './state/players';

const NOT_YOUR_HAND = 'That is not your hand.';

function whyNotOwner({ figures }: Battle, seatId: string, figureId?: string | null): string | null {
  const isOwn = figures.some((figure) => figure.id === figureId && seatOfFigure(figure) === seatId);
  return isOwn ? null : 'That is not one of your characters.';
}

/** Anyone may turn the next card, but not in the middle of another seat's activation. */
function whyNotDraw(battle: Battle, seatId: string): string | null {
  const { activation } = battle;
  if (!activation?.figureId || activation.ended) return null;
  return (
    whyNotOwner(battle, seatId, activation.figureId) &&
    `${actingPlayer(battle)?.name ?? 'Another side'} is still acting.`
  );
}

function overrulesMap({ mapped }: Battle, command: BattleCommand): boolean {
  const readings = command.type === 'command' ? command.readings : 'reading' in command && command.reading;
  return mapped && Object.keys(readings || {}).length > 0;
}

/** The same answer for every card that is not the seat's own, so that asking tells nothing. */
function whyNotHolder(battle: Battle, seatId: string, sideId: string, cardId?: string): string | null {
  const hand = handOf(battle, seatId);
  const isOwn =
    hand.side.id === sideId && (cardId === undefined || hand.id === sideId || hand.cards.includes(cardId));
  return isOwn ? null : NOT_YOUR_HAND;
}

/** What a seat may do once it is granted setting by hand. None of it reaches a hand, the deck, the rules or the seats. */
const BY_HAND = new Set<BattleCommand['type']>([
  'place',
  'place-group',
  'edit-figure',
  'set-mount',
  'set-opponents',
  'one-move',
  'set-actions-left',
  'add-figure',
  'add-animal',
  'set-animal-alive',
  'remove-piece',
  'leave-status-marker',
  'remove-status-marker',
  'adjust-test',
  'test',
  'snake-strike',
  'set-door',
  'pin-ruler',
  'unpin-ruler',
  'note',
  'claim',
  'give-loot',
  'adjust-score',
]);

/** Where raiders wait is a secret, which moving one by hand, or adding to them, would give away. */
function namesReserve({ figures }: Battle, command: BattleCommand): boolean {
  const named = new Set<unknown>(Object.values(command).flat());
  return figures.some(
    ({ id, status, horseId, sideId }) =>
      status === 'reserve' &&
      (named.has(id) ||
        (horseId !== null && named.has(horseId)) ||
        (command.type === 'add-figure' && named.has(sideId))),
  );
}

function whyNotByHand(battle: Battle, seatId: string, command: BattleCommand): string | null {
  if (namesReserve(battle, command)) return HOST_ONLY;
  const playing = command.type === 'leave-status-marker' && command.playing;
  return playing ? whyNotHolder(battle, seatId, playing.sideId, playing.cardId) : null;
}

/**
 * A seat plays its own figures and cards, so a commander's order to a team-mate's figure is carried out by that
 * team-mate. Whatever is not named here is the host's, a new command included.
 */
export function whyNotSeat(
  battle: Battle,
  seatId: string,
  command: BattleCommand,
  { byHand }: Grants = {},
): string | null {
  if (!findSeat(battle, seatId)) return 'That seat is not in this game.';
  if (byHand && BY_HAND.has(command.type)) return whyNotByHand(battle, seatId, command);
  if (!byHand && overrulesMap(battle, command)) return HOST_ONLY;
  switch (command.type) {
    case 'move':
    case 'shoot':
    case 'reload':
    case 'hide':
    case 'charge':
    case 'scrap':
    case 'break-away':
    case 'recover':
    case 'mount':
    case 'dismount':
    case 'throw':
    case 'clear-jam':
    case 'deputize':
    case 'other':
    case 'pick-up':
    case 'get-away':
      return whyNotOwner(battle, seatId, command.figureId);
    case 'end-activation':
    case 'trade-for-special':
    case 'command':
      return whyNotOwner(battle, seatId, battle.activation?.figureId);
    case 'set-door':
      return command.open && readyToAct(battle).some((figure) => seatOfFigure(figure) === seatId)
        ? null
        : HOST_ONLY;
    case 'resolve-blast':
      return whyNotOwner(battle, seatId, battle.pendingBlast?.throwerId);
    case 'play-special':
      return whyNotHolder(battle, seatId, command.sideId, command.cardId);
    case 'ask-again': {
      const named = command.playerId ?? command.sideId;
      return named === seatId || named === handOf(battle, seatId).id
        ? whyNotHolder(battle, seatId, command.sideId)
        : NOT_YOUR_HAND;
    }
    case 'draw':
      return command.cardId !== undefined && !battle.realDeck ? HOST_ONLY : whyNotDraw(battle, seatId);
    default:
      return HOST_ONLY;
  }
}
