import { expect, test } from 'vitest';
import type { Game } from '../../../src-core/engine/game';
import { beginTimeline } from '../../../src-core/engine/history';
import { Match } from '../../../src-core/engine/match';
import type { Question } from '../../../src-core/engine/questions';
import { Run } from '../../../src-core/engine/run';
import { WATCHER } from '../../../src-core/engine/seats';
import { step, whyRefused } from '../../../src-core/engine/step';
import { done } from './done';
import { type Toy, toy, type ToyCommand, toyGame } from './toy-game';

const THROW = { type: 'throw' } as const;
const PASS = { id: 'pass', label: 'Pass' };
const QUESTION: Question = {
  seatId: 'bob',
  text: 'Bob may double it.',
  options: [PASS, { id: 'double', label: 'Double' }],
  isPrivate: true,
};

/** Two rounds of a D6 that Bob may double, and then a last D6. */
const game: Game<Toy, ToyCommand> = {
  ...toyGame,
  apply(state, command, referee) {
    if (command.type === 'add') return toyGame.apply(state, command, referee);
    for (const purpose of ['First', 'Second', 'Last']) {
      const [face] = referee.roll({ sides: 6, count: 1, purpose });
      referee.record({ type: 'rolled', text: purpose, sides: 6, faces: [face] });
      state.score += purpose !== 'Last' && referee.choose(QUESTION) === 'double' ? 2 * face : face;
    }
  },
};

function thrown(dice: 'app' | 'real') {
  const match = new Match(game, beginTimeline(toy(0, dice)));
  match.run(THROW);
  return match;
}

const waitsFor = (match) => match.pendingRoll?.request.purpose ?? (match.pendingQuestion && 'Bob');

test('a step asks until it has its answers, and takes none that it did not offer', () => {
  const play = (answers) => step(game, toy(), THROW, { faces: [1, 2, 3], answers });
  expect(play([])).toMatchObject({ outcome: 'asks', question: QUESTION, eventsSoFar: [{ faces: [1] }] });
  expect(done(play(['pass', 'double'])).state.score).toBe(8);
  expect(play(['treble'])).toMatchObject({ reason: 'That is not one of the choices.' });
  expect(whyRefused(game, toy(), THROW)).toBeNull();
});

test('undo goes back through dice and answers in order, and redo gives them again', () => {
  const match = thrown('real');
  match.supplyFaces([4]);
  match.choose('double');
  match.supplyFaces([2]);
  match.choose('pass');
  const seen = (move) => [1, 2, 3, 4].map(() => (move(), waitsFor(match)));
  expect(seen(() => match.undo())).toEqual(['Bob', 'Second', 'Bob', 'First']);
  expect(seen(() => match.redo())).toEqual(['Bob', 'Second', 'Bob', 'Last']);
  match.supplyFaces([1]);
  expect([match.state.score, match.pending]).toEqual([11, null]);
});

test('app dice are shown with the question, and cancelling does not reroll them', () => {
  const match = thrown('app');
  const shown = match.pendingQuestion.eventsSoFar;
  expect(shown).toMatchObject([{ type: 'rolled', text: 'First' }]);
  match.dismiss();
  match.run(THROW);
  match.choose('pass');
  expect(match.choose('pass').outcome).toBe('done');
  expect(match.timeline.entries[0].events[0]).toEqual(shown[0]);
});

test('"Roll for me" is taken back before the dice that came before it', () => {
  const match = thrown('real');
  match.rollForMe();
  expect(waitsFor(match)).toBe('Bob');
  match.takeBackDie();
  expect(waitsFor(match)).toBe('First');
});

test('a private question is shown to its seat alone, and no other seat can answer it or get round it', () => {
  const match = new Match(game, beginTimeline(toy()));
  expect(match.runFor('ann', THROW).outcome).toBe('asks');
  expect(match.questionFor('bob')).toEqual(QUESTION);
  for (const viewer of ['ann', WATCHER]) expect(match.questionFor(viewer).options).toEqual([PASS]);
  expect(match.choose('pass', 'ann').outcome).toBe('refused');
  expect(match.runFor('ann', THROW)).toMatchObject({ reason: 'Wait for the answer.' });
  match.choose('double', 'bob');
  match.takeBackDie('ann');
  match.dismiss('ann');
  expect(match.pending.given).toEqual([{ optionId: 'double' }]);
});

test('a run takes the default or asks its chooser, once for each question', () => {
  const stepped = (answers) => done(step(game, toy(), THROW, { answers })).state;
  const plain = new Run(game, toy());
  plain.play(THROW);
  expect(plain.state).toEqual(stepped(['pass', 'pass']));

  const answers = ['double', 'pass'];
  const run = new Run(game, toy(), () => answers.shift());
  run.play(THROW);
  // A refusal replays what came before it.
  expect(run.play({ type: 'add', points: -1 }).outcome).toBe('refused');
  expect(run.state).toEqual(stepped(['double', 'pass']));
});
