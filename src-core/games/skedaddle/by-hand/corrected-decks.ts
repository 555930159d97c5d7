import type { Referee } from '../../../engine/game';
import { shuffleIn, takeOut } from '../../../engine/piles';
import { pairUp } from '../../../reading/names';
import { mention, tell } from '../events/tell';
import type { Battle, Side } from '../state/battle-state';
import type { RuleSet } from '../state/rule-set';
import { addCards } from '../turn/activation-cards';
import { specialCardOf } from '../turn/special-deck';
import { handsOfSide } from '../state/hands';

/** Spare copies leave the draw pile first and the hand last. New ones are shuffled into the draw pile. */
export function correctSpecialDeck(battle: Battle, referee: Referee, before: RuleSet, side: Side): void {
  const cards = battle.rules.specialCards.filter(({ decks }) => decks.includes(side.allegiance));
  const pairs = pairUp(before.specialCards, battle.rules.specialCards);
  const owed = new Map(cards.map(({ id, copies }) => [id, copies]));
  const kept = new Set<string>();
  let [added, removed] = [0, 0];
  const hands = handsOfSide(battle, side).map((hand) => hand.cards);
  for (const pile of [...hands, side.specials.discard, side.specials.draw]) {
    const corrected = pile.flatMap((cardId) => {
      const ruleId = pairs.get(specialCardOf(before, cardId))?.id ?? '';
      const copies = owed.get(ruleId) ?? 0;
      if (copies === 0) {
        removed++;
        return [];
      }
      const id = ruleId + cardId.slice(cardId.lastIndexOf('#'));
      owed.set(ruleId, copies - 1);
      kept.add(id);
      return id;
    });
    pile.splice(0, pile.length, ...corrected);
  }
  for (const { id: ruleId, copies } of cards) {
    const unused = Array.from({ length: copies }, (_, copy) => `${ruleId}#${copy + 1}`).filter(
      (id) => !kept.has(id),
    );
    for (const id of unused.slice(0, owed.get(ruleId))) {
      shuffleIn(battle.chance, side.specials.draw, id);
      added++;
    }
  }
  if (added + removed > 0)
    tell(referee, { kind: 'special-deck-corrected', side: mention(side), added, removed });
}

function removeCard(battle: Battle, cardId: string): void {
  if (!takeOut(battle.deck.draw, cardId)) takeOut(battle.deck.discard, cardId);
  battle.cards = battle.cards.filter(({ id }) => id !== cardId);
  battle.drawEffects &&= battle.drawEffects.filter((effect) => effect.cardId !== cardId);
  if (battle.activation?.cardId === cardId) battle.activation = null;
}

/** The card that is showing is the last of its owner's to go, so that the activation plays on. */
export function correctActivationDeck(battle: Battle, referee: Referee): void {
  const { cardsPerCharacter, jokersPerSide } = battle.rules.settings;
  const owners = [
    ...battle.figures.map(({ id, sideId }) => ({ sideId, figureId: id, copies: cardsPerCharacter.value })),
    ...battle.sides.map(({ id }) => ({ sideId: id, figureId: null, copies: jokersPerSide.value })),
  ];
  const isShowing = (id: string): number => Number(id === battle.activation?.cardId);
  let [added, removed] = [0, 0];
  for (const { sideId, figureId, copies } of owners) {
    const held = battle.cards
      .filter((card) => card.figureId === figureId && card.sideId === sideId)
      .sort((first, second) => isShowing(second.id) - isShowing(first.id) || first.copy - second.copy);
    for (const { id } of held.slice(copies)) removeCard(battle, id);
    addCards(
      battle,
      sideId,
      figureId,
      held.map(({ copy }) => copy),
    );
    added += Math.max(0, copies - held.length);
    removed += Math.max(0, held.length - copies);
  }
  if (added + removed > 0) tell(referee, { kind: 'deck-corrected', added, removed });
}
