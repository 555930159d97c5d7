import { expect, test } from 'vitest';
import { pawnAndPint as game } from '../../../../../src-core/games/saloon/pawn-and-pint/game';
import { openShot } from '../../../../../src-core/games/saloon/pawn-and-pint/state';
import { simulate } from '../../../../../src-core/games/saloon/simulate';
import { choose, healths, shoot, table } from './table';

const OUTCOMES = [0, 1, 'draw'];
const EXACT = [0.52181, 0.46579, 0.0124];

const positionOf = (state) => game.outcome(state) ?? `${healths(state)} to ${state.shooter}`;

/** Where each of the ten faces leads, from every position that a duel can reach. */
function chainFrom(state, chain = new Map()) {
  if (game.outcome(state) !== null || chain.has(positionOf(state))) return chain;
  const nextStates = Array.from({ length: 10 }, (_, index) => {
    const rolled = shoot(state, 1 - state.shooter, index + 1);
    return openShot(rolled) ? choose(rolled, []) : rolled;
  });
  chain.set(positionOf(state), nextStates.map(positionOf));
  for (const next of nextStates) chainFrom(next, chain);
  return chain;
}

test('a duel with Hat Trick always for 3 has the exact odds of its Markov chain', () => {
  const start = table([5, 5]);
  const chain = chainFrom(start);
  let shares = new Map([[positionOf(start), 1]]);
  for (let turn = 0; turn < 500; turn++) {
    const after = new Map();
    for (const [position, share] of shares) {
      const nexts = chain.get(position) ?? [position];
      for (const next of nexts) after.set(next, (after.get(next) ?? 0) + share / nexts.length);
    }
    shares = after;
  }
  expect(OUTCOMES.map((outcome) => Number(shares.get(outcome).toFixed(5)))).toEqual(EXACT);
});

test('the computer’s duels come within three standard errors of those odds', () => {
  const games = 3000;
  const { wins, draws } = simulate(game, { games, seed: 'odds', players: 2 });
  [...wins, draws].forEach((count, index) => {
    const odds = EXACT[index];
    expect(Math.abs(count / games - odds)).toBeLessThan(3 * Math.sqrt((odds * (1 - odds)) / games));
  });
});
