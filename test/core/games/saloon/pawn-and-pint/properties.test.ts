import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, beginTimeline, seek } from '../../../../../src-core/engine/history';
import { step } from '../../../../../src-core/engine/step';
import { pawnAndPint as game } from '../../../../../src-core/games/saloon/pawn-and-pint/game';
import { computerPlay } from '../computer-play';
import { healths } from './table';

const players = fc.integer({ min: 2, max: 8 });
const seat = fc.integer({ min: -1, max: 8 });
const anyCommand = fc.oneof(
  fc.record({ type: fc.constant('shoot'), target: seat }),
  fc.record({ type: fc.constant('choose'), effect: fc.nat(2), others: fc.array(seat, { maxLength: 3 }) }),
  fc.record({ type: fc.constant('dispute'), caller: seat, call: fc.constantFrom('odd', 'even') }),
  fc.constant('the computer’s'),
);

function expectSound(state) {
  expect(healths(state).every((health) => health >= 0 && health <= 5)).toBe(true);
  if (game.outcome(state) === null) expect(healths(state)[state.shooter]).toBeGreaterThan(0);
  expect(game.stateSchema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
}

test('computer play ends with at most one standing, and nobody who is out comes back', () => {
  fc.assert(
    fc.property(fc.string(), players, (seed, count) => {
      const states = [...computerPlay(game, seed, count)];
      states.forEach(expectSound);
      states.slice(1).forEach((state, before) => {
        const revived = healths(state).filter(
          (health, at) => health > 0 && healths(states[before])[at] === 0,
        );
        expect(revived).toEqual([]);
      });
      expect(healths(states.at(-1)).filter(Boolean).length).toBeLessThanOrEqual(1);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('whatever is tried, a refusal changes nothing, and undo and redo are exact', () => {
  fc.assert(
    fc.property(
      fc.string(),
      players,
      fc.array(anyCommand, { minLength: 40, maxLength: 80 }),
      (seed, count, commands) => {
        const start = game.computerGame(seed, count);
        let timeline = beginTimeline(start);
        for (const wanted of commands) {
          const command = typeof wanted === 'string' ? game.computerCommand(timeline.state) : wanted;
          if (!command) break;
          const before = JSON.stringify(timeline.state);
          const result = step(game, timeline.state, command);
          expect(JSON.stringify(timeline.state)).toBe(before);
          if (result.outcome !== 'done') continue;
          timeline = advance(timeline, result.state, result.entry);
          expectSound(timeline.state);
        }
        const undone = seek(timeline, 0);
        expect(undone.state).toEqual(start);
        expect(seek(undone, timeline.cursor).state).toEqual(timeline.state);
      },
    ),
    { seed: 2, numRuns: 40 },
  );
});
