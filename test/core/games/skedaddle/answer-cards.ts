import type { Effect } from '../../../../src-core/games/skedaddle/state/effect';
import type { SpecialCard } from '../../../../src-core/games/skedaddle/state/rule-set';
import { houseRules, type Scene } from './scene';
import { TEN_EFFECTS } from './ten-effects';

export function cardWith(name: string, ...effects: Effect[]): SpecialCard {
  const decks: SpecialCard['decks'] = ['lawman', 'outlaw'];
  return {
    id: name,
    name,
    mark: 'yours',
    text: '',
    decks,
    copies: 2,
    lawmenOnly: false,
    effect: { kind: 'text' },
    effects,
  };
}

export const ANSWER_CARDS = [
  cardWith('Ambush', TEN_EFFECTS.ambush),
  cardWith('Glare', TEN_EFFECTS.sunInHisEyes),
  cardWith('Bible', TEN_EFFECTS.pocketBible),
];

/** Rules whose special decks hold these cards, and a blank one. */
export function rulesWithCards(...cards: SpecialCard[]) {
  return { ...houseRules, specialCards: [...cards, cardWith('Blank')] };
}

/** Gives each side, in order, exactly these cards. The rest are in its draw pile. */
export function holding(game: Scene, ...hands: string[][]): Scene {
  const sides = game.battle.sides.map((side, index) => {
    const hand = hands[index] ?? [];
    const draw = Object.values(side.specials)
      .flat()
      .filter((id) => !hand.includes(id));
    return { ...side, specials: { hand, draw, discard: [] } };
  });
  game.timeline = { ...game.timeline, state: { ...game.battle, sides } };
  return game;
}
