import type { Chance } from '../../../engine/chance';
import { Refusal, type Referee } from '../../../engine/game';
import { drawRefilling, reshuffle, takeOut } from '../../../engine/piles';
import type { Allegiance } from '../state/character';
import type { Battle, Side } from '../state/battle-state';
import { actingFigure, endActivation, whyNotWholeActivation } from './current-activation';
import { sideOf } from '../state/pieces';
import type { RuleSet, SpecialCard } from '../state/rule-set';
import { mention, tell } from '../events/tell';

export function ruleIdOf(cardId: string): string {
  return cardId.slice(0, cardId.lastIndexOf('#'));
}

export function specialCardOf(rules: RuleSet, cardId: string): SpecialCard {
  const ruleId = ruleIdOf(cardId);
  const card = rules.specialCards.find(({ id }) => id === ruleId);
  if (!card) throw new Refusal('That special card is not in these rules.');
  return card;
}

export function dealSpecialDeck(rules: RuleSet, chance: Chance, allegiance: Allegiance): Side['specials'] {
  const draw = rules.specialCards
    .filter((card) => card.decks.includes(allegiance))
    .flatMap(({ id, copies }) => Array.from({ length: copies }, (_, copy) => `${id}#${copy + 1}`));
  const piles = { draw, discard: [] };
  reshuffle(chance, piles);
  return { hand: piles.draw.splice(0, rules.settings.startingSpecialCards.value), ...piles };
}

/** The log never names the card: hands are secret. */
export function drawSpecial(battle: Battle, referee: Referee, side: Side): string | null {
  const cardId = drawRefilling(battle.chance, side.specials) ?? null;
  if (cardId !== null) side.specials.hand.push(cardId);
  if (side.specials.discard.length === 0) delete side.hasUnseenDiscards;
  delete side.passesInTurn;
  tell(referee, { kind: cardId === null ? 'no-special-left' : 'special-drawn', side: mention(side) });
  return cardId;
}

export function tradeForSpecial(battle: Battle, referee: Referee): void {
  const figure = actingFigure(battle) ?? referee.refuse('Draw a character’s card first.');
  referee.refuseUnlessWaived(whyNotWholeActivation(battle, figure, 'A special card'));
  tell(referee, { kind: 'traded-for-special', actor: mention(figure) });
  drawSpecial(battle, referee, sideOf(battle, figure.sideId));
  endActivation(battle, referee);
}

/** Takes back a pass for the turn. */
export function askAgain(battle: Battle, referee: Referee, side: Side): void {
  if (side.passesInTurn !== battle.turn) referee.refuse(`${side.name} did not pass for this turn.`);
  delete side.passesInTurn;
  tell(referee, { kind: 'asked-again', side: mention(side) });
}

/** Puts a chosen card in hand, or out of it, to match the real one. */
export function moveSpecial(referee: Referee, side: Side, cardId: string, to: 'hand' | 'discard'): void {
  const { draw, discard, hand } = side.specials;
  if (![draw, discard, hand].some((pile) => takeOut(pile, cardId))) {
    referee.refuse('That card is not in this side’s special deck.');
  }
  side.specials[to].push(cardId);
  side.hasUnseenDiscards = true;
  delete side.passesInTurn;
  tell(referee, { kind: 'special-moved', side: mention(side), to });
}
