import { expect, test } from 'vitest';
import { freshChance, pickOne, shuffled } from '../../../../../src-core/engine/chance';
import { advance, beginTimeline, seek } from '../../../../../src-core/engine/history';
import { step } from '../../../../../src-core/engine/step';
import { computerPlay } from '../computer-play';
import { SIDES } from '../../../../../src-core/games/saloon/western-in-my-pocket/compass';
import { advise } from '../../../../../src-core/games/saloon/western-in-my-pocket/computer';
import { westernInMyPocket as game } from '../../../../../src-core/games/saloon/western-in-my-pocket/game';
import { slots, slotsUsed } from '../../../../../src-core/games/saloon/western-in-my-pocket/gear';
import { burstsLeft } from '../../../../../src-core/games/saloon/western-in-my-pocket/horses';
import { routeTo } from '../../../../../src-core/games/saloon/western-in-my-pocket/route';

const seeds = (count) => Array.from({ length: count }, (_, index) => `property ${index}`);
const INDEXES = [0, 1, 2, 3];
const COMMANDS = [
  ...['rein-in', 'search', 'pass', 'use-tile', 'use-tile', 'recuperate'].map((type) => ({ type })),
  ...SIDES.flatMap((side) => [
    { type: 'move', side },
    { type: 'move', side, burst: true },
    { type: 'skedaddle', side },
  ]),
  ...[[], [0], [1], [0, 1]].flatMap((weapons) =>
    [true, false].map((bothBarrels) => ({ type: 'fight', weapons, bothBarrels })),
  ),
  ...INDEXES.flatMap((index) => [
    { type: 'place', quarterTurns: index },
    { type: 'take', index },
    { type: 'take', index: 0, dropping: index },
    { type: 'drop', index },
    { type: 'reload', index },
    { type: 'eat', from: 'gear', index },
  ]),
];

function expectSound(state) {
  const { deck, map, stacks, phase, rules } = state;
  expect([...deck.draw, ...deck.discard].sort()).toEqual(Object.keys(rules.events).sort());
  const tiles = [
    ...map.map(({ id }) => id),
    ...stacks.town,
    ...stacks.country,
    ...(phase.tileId ? [phase.tileId] : []),
  ];
  expect(new Set([...tiles, 'corral']).size).toBe(20);
  expect(new Set(tiles).size).toBe(tiles.length);
  expect(new Set(map.map(({ region, x, y }) => `${region} ${x} ${y}`)).size).toBe(map.length);
  expect(state.health >= 0 && state.health <= 8).toBe(true);
  expect(state.gear.every(({ id, shots }) => shots >= 0 && shots <= rules.items[id].shots)).toBe(true);
  expect(
    Math.min(state.ammunition, burstsLeft(state), slots(state) - slotsUsed(state, state.gear)),
  ).toBeGreaterThanOrEqual(0);
  for (const region of new Set(map.map((tile) => tile.region))) {
    if (stacks[region].length === 0) continue;
    expect(routeTo(state, (exit, from) => exit.kind !== 'known' && from.region === region)).not.toBeNull();
  }
}

test('computer play ends, stays sound, and does not depend on what is face down', { timeout: 60_000 }, () => {
  for (const seed of seeds(25)) {
    const chance = freshChance(`other ${seed}`);
    for (const state of computerPlay(game, seed, 1)) {
      expectSound(state);
      const cards = shuffled(chance, [...state.deck.draw, ...state.deck.discard]);
      const deck = { draw: cards.splice(0, state.deck.draw.length), discard: cards };
      const stacks = {
        town: shuffled(chance, state.stacks.town),
        country: shuffled(chance, state.stacks.country),
      };
      expect(advise({ ...state, chance, deck, stacks })).toEqual(advise(state));
    }
  }
});

test('in wild play, hints are legal, refusals change nothing, and undo restores', { timeout: 60_000 }, () => {
  for (const seed of seeds(25)) {
    const whim = freshChance(`whim ${seed}`);
    const start = game.computerGame(seed, 1);
    let timeline = beginTimeline(start);
    while (game.outcome(timeline.state) === null) {
      const { state } = timeline;
      const before = JSON.stringify(state);
      const hinted = step(game, state, advise(state).command);
      expect(hinted.outcome).toBe('done');
      const wild = step(game, state, pickOne(whim, COMMANDS));
      expect(JSON.stringify(state)).toBe(before);
      const result = wild.outcome === 'done' ? wild : hinted;
      timeline = advance(timeline, result.state, result.entry);
      expectSound(result.state);
    }
    expect(game.stateSchema.parse(timeline.state)).toEqual(timeline.state);
    expect(seek(timeline, 0).state).toEqual(start);
  }
});
