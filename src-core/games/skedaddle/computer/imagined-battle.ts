import { freshChance, shuffled } from '../../../engine/chance';
import { copied } from '../../../engine/run';
import { FACE_DOWN } from '../../../engine/seats';
import type { Battle } from '../state/battle-state';
import { handOf, handsOfSide } from '../state/hands';
import { wholeSpecialDeck } from '../turn/special-deck';

/** A copy that the rules may change, as long as they leave the table alone. */
export function scratchCopy(battle: Battle): Battle {
  return copied(battle, [battle.rules, battle.table, battle.scenario?.terms]);
}

/** A playable battle that agrees with all that a seat knows. The unseen hands, the decks' order and the dice come from `seed`. */
export function imaginedBattle(view: Battle, seatId: string, seed: string): Battle {
  const battle = scratchCopy(view);
  const chance = freshChance(`${seed}:imagined`);
  const ownSideId = handOf(view, seatId).side.id;
  battle.deck.draw = shuffled(chance, battle.deck.draw);
  for (const side of battle.sides) {
    const unseen = side.id === ownSideId ? side.specials.draw : wholeSpecialDeck(view.rules, side.allegiance);
    const draw = shuffled(chance, unseen);
    for (const { cards } of handsOfSide(battle, side))
      cards.push(...cards.splice(0).flatMap((cardId) => (cardId === FACE_DOWN ? draw.splice(-1) : cardId)));
    side.specials.draw = draw;
  }
  battle.chance = chance;
  return battle;
}
