import type { Referee } from '../../../engine/game';
import { withId } from '../../../engine/id-lookup';
import { shuffleIn } from '../../../engine/piles';
import { distanceBetween } from '../../../geometry/point';
import { mention, mentionHand, tell } from '../events/tell';
import { opponentsOf } from '../rules/melees';
import type { ActivationCard, Battle, DrawEffect, Side } from '../state/battle-state';
import { isStanding, sideOf } from '../state/pieces';
import { cardOf } from '../turn/activation-cards';
import { takeFromHands } from '../state/hands';

/** Notes what turning a card over did, so that it can be taken back with the card. */
export function noteDrawEffect(
  battle: Battle,
  card: ActivationCard,
  effect: Omit<DrawEffect, 'cardId' | 'sideId'>,
): void {
  battle.drawEffects = [...(battle.drawEffects ?? []), { cardId: card.id, sideId: card.sideId, ...effect }];
}

function returnSpecial(battle: Battle, referee: Referee, side: Side, specialId: string): void {
  const hand = takeFromHands(battle, side, specialId);
  if (!hand) return tell(referee, { kind: 'special-already-gone', side: mention(side) });
  shuffleIn(battle.chance, side.specials.draw, specialId);
  tell(referee, { kind: 'special-returned', ...mentionHand(hand) });
}

/** They stay if a later card would have brought them on anyway, or once the fight has reached any of them. */
function recallRaiders(battle: Battle, referee: Referee, { cardId, sideId, raiders = [] }: DrawEffect): void {
  const { discard } = battle.deck;
  if (discard.slice(discard.indexOf(cardId) + 1).some((id) => cardOf(battle, id).sideId === sideId)) return;
  const unmoved = raiders.flatMap(({ id, position }) => {
    const figure = withId(battle.figures, id);
    const isAsItCame = figure && isStanding(figure) && distanceBetween(figure.position, position) === 0;
    return isAsItCame && opponentsOf(battle, figure).length === 0 ? [figure] : [];
  });
  if (unmoved.length < raiders.length) return;
  for (const figure of unmoved) figure.status = 'reserve';
  tell(referee, { kind: 'raiders-recalled', side: mention(sideOf(battle, sideId)) });
}

/** Takes back what drawing this card did. Call it while the card is still among the discards. */
export function takeBackDraw(battle: Battle, referee: Referee, card: ActivationCard): void {
  const effects = (battle.drawEffects ?? []).filter(({ cardId }) => cardId === card.id);
  if (effects.length > 0) battle.drawEffects = battle.drawEffects?.filter(({ cardId }) => cardId !== card.id);
  if (battle.activation?.cardId === card.id) {
    // A battle saved before effects were noted knows only this one.
    const specialId = battle.activation.specialDrawn;
    if (specialId && effects.length === 0) effects.push({ cardId: card.id, sideId: card.sideId, specialId });
    battle.activation = null;
  }
  for (const effect of effects) {
    const side = sideOf(battle, effect.sideId);
    if (effect.specialId) returnSpecial(battle, referee, side, effect.specialId);
    if (effect.raiders) recallRaiders(battle, referee, effect);
    if (effect.setOff) tell(referee, { kind: 'draw-effects-stand', names: [...effect.setOff] });
    if (effect.wasLost) {
      side.cardsToSkip++;
      tell(referee, { kind: 'next-card-lost', side: mention(side) });
    }
  }
}
