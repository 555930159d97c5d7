import { freshChance } from '../../../../../src-core/engine/chance';
import { step, whyRefused } from '../../../../../src-core/engine/step';
import { westernInMyPocket as game } from '../../../../../src-core/games/saloon/western-in-my-pocket/game';
import { newGame } from '../../../../../src-core/games/saloon/western-in-my-pocket/new-game';
import { laidTile } from '../../../../../src-core/games/saloon/western-in-my-pocket/roads';
import { done } from '../../../engine/done';

const QUIET = { kind: 'event', text: 'All is quiet.', health: 0 };
export const foes = (enemy, count = 1) => ({ kind: 'fight', enemy, count });

/** A game to change at will: cards 1, 2, 3… lie on top in that order, and every entry is quiet. */
export function pocket({ trait = 'hot-foot', skills = [], gear = [], ...changes } = {}) {
  const sheriff = { name: 'Tex', computer: false, trait, skills, wins: 0 };
  const state = structuredClone(newGame(freshChance('test'), sheriff));
  for (const card of Object.values(state.rules.events)) card.town = card.country = [QUIET, QUIET, QUIET];
  state.deck = { draw: ['10', '9', '8', '7', '6', '5', '4', '3', '2', '1'], discard: ['11', '12'] };
  state.gear = gear.map((piece) =>
    typeof piece === 'string' ? { id: piece, shots: state.rules.items[piece].shots } : piece,
  );
  return Object.assign(state, changes);
}

export function withCard(state, cardId, entry) {
  state.rules.events[cardId].town = state.rules.events[cardId].country = [entry, entry, entry];
  return state;
}

/** Puts the sheriff, with a turn behind them, on this tile just north of a crossing. */
export function standingOn(tileId, options = {}) {
  const state = pocket({ turn: 1, at: tileId, ...options });
  const { region } = state.rules.tiles[tileId];
  const crossing = region === 'town' ? 'main-street' : 'crossroads';
  state.map = [
    laidTile(state.rules, crossing, { x: 0, y: 1 }, 0),
    laidTile(state.rules, tileId, { x: 0, y: 0 }, 0),
  ];
  state.stacks[region] = state.stacks[region].filter((id) => id !== tileId && id !== crossing);
  return state;
}

export function play(state, ...commands) {
  return commands.reduce((before, command) => {
    const result = done(step(game, before, typeof command === 'string' ? { type: command } : command));
    return result.state;
  }, state);
}

export const refusal = (state, command) =>
  whyRefused(game, state, typeof command === 'string' ? { type: command } : command);
export const go = (side, burst = false) => ({ type: 'move', side, burst });
export const lay = (quarterTurns = 0) => ({ type: 'place', quarterTurns });
export const carried = (state) => state.gear.map(({ id }) => id);
