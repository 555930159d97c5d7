import type { Chance } from '../../../engine/chance';
import { Refusal, type Referee } from '../../../engine/game';
import { drawRefilling, reshuffle, takeOut } from '../../../engine/piles';
import type { Allegiance } from '../state/character';
import type { Battle, Side } from '../state/battle-state';
import { actingFigure, endActivation, whyNotWholeActivation } from './current-activation';
import { sideOf } from '../state/pieces';
import type { RuleSet, SpecialCard } from '../state/rule-set';
import { mention, mentionHand, tell } from '../events/tell';
import { type Hand, handOf, handOfFigure, handsOfSide, takeFromHands } from '../state/hands';
import { playerOf } from '../state/players';

interface HandRef {
  sideId: string;
  playerId?: string;
}

export function ruleIdOf(cardId: string): string {
  return cardId.slice(0, cardId.lastIndexOf('#'));
}

export function specialCardOf(rules: RuleSet, cardId: string): SpecialCard {
  const ruleId = ruleIdOf(cardId);
  const card = rules.specialCards.find(({ id }) => id === ruleId);
  if (!card) throw new Refusal('That special card is not in these rules.');
  return card;
}

export function wholeSpecialDeck(rules: RuleSet, allegiance: Allegiance): string[] {
  return rules.specialCards
    .filter((card) => card.decks.includes(allegiance))
    .flatMap(({ id, copies }) => Array.from({ length: copies }, (_, copy) => `${id}#${copy + 1}`));
}

export function dealSpecialDeck(rules: RuleSet, chance: Chance, allegiance: Allegiance): Side['specials'] {
  const piles = { draw: wholeSpecialDeck(rules, allegiance), discard: [] };
  reshuffle(chance, piles);
  return { hand: piles.draw.splice(0, rules.settings.startingSpecialCards.value), ...piles };
}

/** The hand that a command names: one of the side's players', or else the one that the house rule picks. */
export function namedHand(battle: Battle, referee: Referee, { sideId, playerId }: HandRef): Hand {
  const side = sideOf(battle, sideId);
  const player = playerId === undefined ? undefined : playerOf(battle, playerId);
  if (player && player.sideId !== side.id) referee.refuse(`${player.name} does not play for ${side.name}.`);
  return handOf(battle, (player ?? side).id);
}

/** The log never names the card: hands are secret. */
export function drawSpecial(battle: Battle, referee: Referee, hand: Hand): string | null {
  const { side, holder, cards } = hand;
  const cardId = drawRefilling(battle.chance, side.specials) ?? null;
  if (cardId !== null) cards.push(cardId);
  if (side.specials.discard.length === 0) delete side.hasUnseenDiscards;
  delete holder.passesInTurn;
  tell(referee, { kind: cardId === null ? 'no-special-left' : 'special-drawn', ...mentionHand(hand) });
  return cardId;
}

export function tradeForSpecial(battle: Battle, referee: Referee): void {
  const figure = actingFigure(battle) ?? referee.refuse('Draw a character’s card first.');
  referee.refuseUnlessWaived(whyNotWholeActivation(battle, figure, 'A special card'));
  tell(referee, { kind: 'traded-for-special', actor: mention(figure) });
  drawSpecial(battle, referee, handOfFigure(battle, figure));
  endActivation(battle, referee);
}

/** Takes back a pass for the turn: with no player named, every pass of the side. */
export function askAgain(battle: Battle, referee: Referee, named: HandRef): void {
  const side = sideOf(battle, named.sideId);
  const own = named.playerId === undefined ? undefined : namedHand(battle, referee, named);
  const passed = (own ? [own] : handsOfSide(battle, side)).filter(
    ({ holder }) => holder.passesInTurn === battle.turn,
  );
  if (passed.length === 0) referee.refuse(`${(own ?? side).name} did not pass for this turn.`);
  for (const hand of passed) {
    delete hand.holder.passesInTurn;
    tell(referee, { kind: 'asked-again', ...mentionHand(hand) });
  }
}

/** Puts a chosen card in hand, or out of it, to match the real one. It may come from a team-mate's hand. */
export function moveSpecial(
  battle: Battle,
  referee: Referee,
  hand: Hand,
  cardId: string,
  to: 'hand' | 'discard',
): void {
  const { side } = hand;
  const { draw, discard } = side.specials;
  if (!takeOut(draw, cardId) && !takeOut(discard, cardId) && !takeFromHands(battle, side, cardId)) {
    referee.refuse('That card is not in this side’s special deck.');
  }
  (to === 'hand' ? hand.cards : discard).push(cardId);
  side.hasUnseenDiscards = true;
  delete hand.holder.passesInTurn;
  tell(referee, { kind: 'special-moved', side: mention(side), to });
}
