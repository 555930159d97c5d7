import { undrafted } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { reshuffle, shuffleIn, takeOut } from '../../../engine/piles';
import { cardInWords, cardName, cardOf, hasLiveCards, isLive } from '../turn/activation-cards';
import type { ActivationCard, Battle } from '../state/battle-state';
import { endActivation } from '../turn/current-activation';
import { bringOnRaiders } from '../turn/deployment';
import { figureOf, posseOf, sideOf } from '../state/pieces';
import { noteDrawEffect, takeBackDraw } from './draw-effects';
import { alliancesInTheFight } from './result';
import { expireStatusMarkers } from '../rules/status-markers';
import { closeTurn } from '../scenario/turn-end';
import { startsTurnBeforeShuffle } from '../turn/reinforcements';
import { testToSkedaddle } from '../turn/skedaddling';
import { drawSpecial } from '../turn/special-deck';
import { mention, tell } from '../events/tell';
import type { Mention } from '../events/parts';
import { EFFECT_LIMITS } from '../state/effect';
import { announce } from '../rules/announce';
import { endInfluences } from '../rules/influences';
import { handOf, playerIdOf } from '../state/hands';
import { playerOfCard } from '../state/players';

function mentionCard(battle: Battle, card: ActivationCard): Mention {
  return { id: card.id, name: cardInWords(battle, card) };
}

function clearTable(battle: Battle, referee: Referee): void {
  if (battle.pendingBlast) tell(referee, { kind: 'blast-lapsed' });
  endActivation(battle, referee);
  // A marker or a bonus may have been left after the last action, while the card was still showing.
  if (battle.activation) {
    expireStatusMarkers(battle, referee, 'activation-ends');
    endInfluences(battle, ({ until }) => until === 'activation-ends');
  }
  for (const { id, freeActions } of undrafted(battle.figures))
    if (freeActions.length > 0) figureOf(battle, id).freeActions = [];
  Object.assign(battle, { activation: null, pendingBlast: null, lastBlast: null });
}

function startTurn(battle: Battle, referee: Referee): void {
  if (battle.turn > 0) {
    announce(battle, referee, { moment: 'turn-ends' });
    endInfluences(battle, ({ until }) => until === 'turn-ends');
    expireStatusMarkers(battle, referee, 'turn-ends');
  }
  if (closeTurn(battle, referee)) return;
  battle.turn++;
  delete battle.drawEffects;
  reshuffle(battle.chance, battle.deck);
  referee.record({ type: 'milestone', text: `Turn ${battle.turn}` });
  announce(battle, referee, { moment: 'turn-starts' });
  testToSkedaddle(battle, referee);
}

function isTurnOver(battle: Battle): boolean {
  return battle.turn === 0 || !hasLiveCards(battle);
}

function discard({ deck }: Battle, cardId: string): void {
  if (!takeOut(deck.draw, cardId)) takeOut(deck.discard, cardId);
  deck.discard.push(cardId);
}

/** Turns a card over, and says whether it activated anything. */
function turnOver(battle: Battle, referee: Referee, card: ActivationCard): boolean {
  const [side, name] = [sideOf(battle, card.sideId), cardName(battle, card)];
  discard(battle, card.id);
  referee.label(`Draw ${name}`);
  if (!isLive(battle, card)) {
    tell(referee, { kind: 'card-out-of-fight', card: mentionCard(battle, card) });
    return false;
  }
  const isJoker = card.figureId === null;
  if (!isJoker && side.cardsToSkip > 0) {
    side.cardsToSkip--;
    noteDrawEffect(battle, card, { wasLost: true });
    tell(referee, { kind: 'card-lost', card: mentionCard(battle, card) });
    return false;
  }
  const hand = isJoker ? handOf(battle, side.id) : undefined;
  const drawnForId = hand && playerIdOf(hand);
  const player = playerOfCard(battle, card, drawnForId);
  tell(referee, {
    kind: 'card-drawn',
    card: { id: card.id, name },
    ...(player && { player: mention(player) }),
  });
  const waiting = posseOf(battle, side.id).filter(({ status }) => status === 'reserve');
  bringOnRaiders(battle, referee, side);
  const raiders = waiting.map(({ id, position }) => ({ id, position: { ...position } }));
  if (raiders.length > 0) noteDrawEffect(battle, card, { raiders });
  const specialId = hand ? drawSpecial(battle, referee, hand) : null;
  if (specialId) noteDrawEffect(battle, card, { specialId });
  battle.activation = {
    cardId: card.id,
    figureId: card.figureId,
    actionsLeft: isJoker ? 0 : battle.rules.settings.actionsPerActivation.value,
    actionsSpent: 0,
    attacksMade: 0,
    moveLeftInches: 0,
    command: null,
    ended: isJoker,
    specialDrawn: specialId,
    ...(drawnForId && { drawnForId }),
  };
  if (card.figureId === null) return true;
  const answeredBy: string[] = [];
  announce(battle, referee, {
    moment: 'activation-starts',
    subject: figureOf(battle, card.figureId),
    answeredBy,
  });
  if (answeredBy.length > 0) noteDrawEffect(battle, card, { setOff: [...new Set(answeredBy)] });
  return true;
}

/** Unspent actions never hold up the next card. `namedCardId` follows a real deck. */
export function drawCard(battle: Battle, referee: Referee, namedCardId?: string): void {
  if (battle.result) referee.refuseUnlessWaived('The gunfight is over.');
  if (alliancesInTheFight(battle).length === 0) referee.refuse('Nobody is left to act.');
  if (namedCardId === undefined && startsTurnBeforeShuffle(battle)) return endTurn(battle, referee);
  const alliancesNeeded = battle.result ? 1 : 2;
  const wasOver = battle.scenario?.isOver;
  const goesOn = (): boolean =>
    alliancesInTheFight(battle).length >= alliancesNeeded && battle.scenario?.isOver === wasOver;
  clearTable(battle, referee);

  if (namedCardId !== undefined) {
    const card = cardOf(battle, namedCardId);
    const drawnBefore = battle.deck.discard.includes(card.id);
    if (goesOn() && isTurnOver(battle)) startTurn(battle, referee);
    else if (drawnBefore)
      referee.refuseUnlessWaived(`${cardInWords(battle, card)} has already been drawn this turn.`);
    if (goesOn()) turnOver(battle, referee, card);
    return;
  }
  // Effects could lose every card of every turn.
  const lastTurn = battle.turn + EFFECT_LIMITS.chainLength;
  while (goesOn() && battle.turn < lastTurn) {
    if (isTurnOver(battle)) startTurn(battle, referee);
    const topId = battle.deck.draw.at(-1);
    if (!goesOn() || topId === undefined || turnOver(battle, referee, cardOf(battle, topId))) return;
  }
}

/** Reshuffles now, whatever is left in the deck. */
export function endTurn(battle: Battle, referee: Referee): void {
  if (battle.result) referee.refuseUnlessWaived('The gunfight is over.');
  referee.label(`Start turn ${battle.turn + 1}`);
  clearTable(battle, referee);
  startTurn(battle, referee);
}

/** Any card drawn this turn can go back, with what the deck did for it. What effects did, and what has been played since, stands. */
export function putCardBack(battle: Battle, referee: Referee, cardId: string): void {
  const card = cardOf(battle, cardId);
  if (!battle.deck.discard.includes(cardId))
    referee.refuse(`${cardInWords(battle, card)} has not been drawn.`);
  tell(referee, { kind: 'card-put-back', card: mentionCard(battle, card) });
  takeBackDraw(battle, referee, card);
  takeOut(battle.deck.discard, cardId);
  shuffleIn(battle.chance, battle.deck.draw, cardId);
}

/** Discards the current card, or one yet to come, with no activation. */
export function skipCard(battle: Battle, referee: Referee, cardId: string): void {
  const card = cardOf(battle, cardId);
  if (battle.turn === 0) referee.refuse('Draw the first card before skipping one.');
  if (battle.activation?.cardId !== cardId && !battle.deck.draw.includes(cardId)) {
    referee.refuse(`${cardInWords(battle, card)} has already been drawn this turn.`);
  }
  tell(referee, { kind: 'card-skipped', card: mentionCard(battle, card) });
  takeBackDraw(battle, referee, card);
  discard(battle, cardId);
}
