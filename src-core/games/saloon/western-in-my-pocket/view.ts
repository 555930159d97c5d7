import { chanceView, faceDown, shown } from '../../../engine/seats';
import type { Pocket } from './state';

/** The sheriff knows no more than a watcher. The discards hold the burned cards, so they too are only counted. */
export function pocketView(state: Pocket): Pocket {
  const { deck, stacks } = state;
  return {
    ...shown(state, 'rules', 'health', 'gear', 'ammunition', 'dynamite', 'horse', 'shod', 'burstsUsed'),
    ...shown(state, 'spursUsed', 'turn', 'hoursGone', 'shown', 'at', 'phase'),
    chance: chanceView(state.chance),
    sheriff: shown(state.sheriff, 'name', 'computer', 'trait', 'skills', 'wins'),
    map: state.map.map((tile) => shown(tile, 'id', 'region', 'x', 'y', 'roads', 'gate', 'spent')),
    visit: shown(state.visit, 'fled', 'rested', 'treated', 'dismounted', 'errand', 'ground'),
    deck: { draw: faceDown(deck.draw), discard: faceDown(deck.discard) },
    stacks: { town: stacks.town.toSorted(), country: stacks.country.toSorted() },
  };
}
