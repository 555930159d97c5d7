import { counted } from '../../../src-core/words';
import { nextActor } from '../../../src-core/games/skedaddle/flow/next-up';
import { resultText } from '../../../src-core/games/skedaddle/flow/result';
import { readyToAct } from '../../../src-core/games/skedaddle/actions/offers';
import type { Battle, Figure } from '../../../src-core/games/skedaddle/state/battle-state';
import { actingPlayer, findSeat, seatOfFigure } from '../../../src-core/games/skedaddle/state/players';
import { cardOf, faceOf, liveCardsLeft } from '../../../src-core/games/skedaddle/turn/activation-cards';
import { isUnderCommand } from '../../../src-core/games/skedaddle/turn/orders';
import { sideOf } from '../../../src-core/games/skedaddle/state/pieces';

export interface Turn {
  heading: string;
  detail: string;
  card?: { face: string; red: boolean };
  isYours: boolean;
}

/** The copy that was drawn, where the card showing is the figure's own. */
function cardShown(battle: Battle, { id, card }: Figure): Turn['card'] {
  if (!card) return undefined;
  const drawn = battle.activation && cardOf(battle, battle.activation.cardId);
  return { face: faceOf(card, drawn?.figureId === id ? drawn.copy : 0), red: card.colour === 'red' };
}

export function whoseTurn(battle: Battle, seatId: string): Turn {
  const { activation } = battle;
  const result = resultText(battle);
  if (result) return { heading: result, detail: 'The gunfight is over', isYours: false };
  const own = readyToAct(battle).find((figure) => seatOfFigure(figure) === seatId);
  if (own) {
    const heading = isUnderCommand(battle, own) ? 'On orders' : 'Your turn';
    return { heading, detail: own.name, card: cardShown(battle, own), isYours: true };
  }
  const left = `${counted(liveCardsLeft(battle).length, 'card')} left`;
  const figure = nextActor(battle);
  const card = figure && cardShown(battle, figure);
  if (figure && readyToAct(battle).length === 0 && activation?.ended)
    return { heading: 'Next card', detail: `${figure.name} is done · ${left}`, card, isYours: false };
  if (figure) {
    const isYours = seatOfFigure(figure) === seatId;
    const owner = findSeat(battle, seatOfFigure(figure))?.name;
    return { heading: isYours ? 'Your turn' : `${owner} to play`, detail: figure.name, card, isYours };
  }
  if (!activation)
    return { heading: battle.turn === 0 ? 'Ready to begin' : 'Next card', detail: left, isYours: false };
  const side = sideOf(battle, cardOf(battle, activation.cardId).sideId);
  const holder = actingPlayer(battle) ?? side;
  const isOwn = holder.id === seatId;
  return { heading: isOwn ? 'Your joker' : `Joker for ${holder.name}`, detail: left, isYours: isOwn };
}
