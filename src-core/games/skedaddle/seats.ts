import { HOST_ONLY } from '../../engine/seats';
import type { BattleCommand } from './commands';
import type { Battle } from './state/battle-state';

function whyNotOwner({ figures }: Battle, sideId: string, figureId?: string | null): string | null {
  const isOwn = figures.some((figure) => figure.id === figureId && figure.sideId === sideId);
  return isOwn ? null : 'That is not one of your characters.';
}

/** Anyone may turn the next card, but not in the middle of another side's activation. */
function whyNotDraw(battle: Battle, sideId: string): string | null {
  const { activation } = battle;
  if (!activation?.figureId || activation.ended) return null;
  return whyNotOwner(battle, sideId, activation.figureId) && 'Another side is still acting.';
}

function overrulesMap({ mapped }: Battle, command: BattleCommand): boolean {
  const readings = command.type === 'command' ? command.readings : 'reading' in command && command.reading;
  return mapped && Object.keys(readings || {}).length > 0;
}

/** A side plays its own figures and cards. Whatever is not named here is the host's, a new command included. */
export function whyNotSide(battle: Battle, sideId: string, command: BattleCommand): string | null {
  if (overrulesMap(battle, command)) return HOST_ONLY;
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
      return whyNotOwner(battle, sideId, command.figureId);
    case 'end-activation':
    case 'trade-for-special':
    case 'command':
      return whyNotOwner(battle, sideId, battle.activation?.figureId);
    case 'resolve-blast':
      return whyNotOwner(battle, sideId, battle.pendingBlast?.throwerId);
    case 'play-special':
    case 'ask-again':
      return command.sideId === sideId ? null : 'That is not your hand.';
    case 'draw':
      return command.cardId !== undefined && !battle.realDeck ? HOST_ONLY : whyNotDraw(battle, sideId);
    default:
      return HOST_ONLY;
  }
}
